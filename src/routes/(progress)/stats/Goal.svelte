<script lang="ts">
  import { Flag } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { statisticsText } from './text/statistics.ts';

  interface Props {
    kind: string;
    goal: number | undefined;
    typical: number;
  }

  const MOST_SECONDS = 86_400;
  /** The goal that is offered, as a share of the typical time. */
  const OFFERED = 0.9;

  const { kind, goal, typical }: Props = $props();
  const t = $derived(statisticsText[preferences.language].goal);
  let isOpen = $state(false);
  let seconds = $state(0);

  function open(): void {
    seconds = goal ? goal / 1000 : Math.max(1, Math.floor((typical * OFFERED) / 1000));
    isOpen = true;
  }

  function choose(time: number): void {
    training.add({ kind: 'goal', board: kind, time });
    isOpen = false;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    choose(Math.round(seconds * 1000));
  }
</script>

<button class="quiet opener" data-testid="goal" onclick={open}>
  <Icon icon={Flag} size={16} />
  {goal ? t[typical <= goal ? 'reached' : 'is'](goal / 1000) : t.set}
</button>
{#if isOpen}
  <Dialog title={t.title} onclose={() => (isOpen = false)}>
    <form class="stack" onsubmit={submit}>
      <label>
        {t.seconds}
        <input
          type="number"
          inputmode="decimal"
          required
          min="0.01"
          max={MOST_SECONDS}
          step="0.01"
          bind:value={seconds}
        />
      </label>
      <div class="row">
        <button class="primary large">{t.save}</button>
        {#if goal}<button class="large" type="button" onclick={() => choose(0)}>
            {t.remove}
          </button>{/if}
      </div>
    </form>
  </Dialog>
{/if}

<style>
  label {
    display: grid;
    gap: var(--space-xs);
    font-size: var(--text-s);
    font-weight: 700;
  }

  input {
    font-size: var(--text-l);
  }

  .large {
    flex: 1;
  }

  button.opener {
    margin-block: calc(var(--space-m) * -1);
    padding-inline: var(--space-s);
    color: var(--good);
    font-size: var(--text-s);
  }
</style>
