<script lang="ts">
  import { ChevronLeft, ChevronRight } from 'lucide';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { hintText } from '#lib/text/coach/hints.ts';
  import { handOnFocus } from '../kit/focus.ts';
  import Icon from '../kit/Icon.svelte';

  interface Props {
    step: number;
    count: number;
    onstep: (step: number) => void;
    /** Called when it has gone while it had the focus. */
    onleave?: () => void;
  }

  const { step, count, onstep, onleave }: Props = $props();
  const t = $derived(hintText[preferences.language]);
  const place = $derived(count > 1 ? t.step(step + 1, count) : '');
  let group: HTMLElement | undefined = $state();

  export function focus(): void {
    group?.querySelector<HTMLElement>('button:last-child')?.focus({ preventScroll: true });
  }

  // Early, so that it is said before the step's own words.
  $effect.pre(() => {
    if (place) tell((speech) => speech.sentence(place));
  });
</script>

<!-- At either end a button is only marked as disabled, so that it keeps the focus. -->
{#snippet turn(name: 'previous' | 'next', to: number)}
  {const isThere = $derived(to >= 0 && to < count)}
  <button
    class={{ primary: name === 'next' && isThere }}
    aria-label={t.steps[name]}
    aria-disabled={!isThere}
    onclick={() => isThere && onstep(to)}
  >
    <Icon icon={name === 'next' ? ChevronRight : ChevronLeft} />
  </button>
{/snippet}

{#if count > 1}
  <div
    class="stepper"
    role="group"
    aria-label={place}
    bind:this={group}
    {@attach onleave && handOnFocus(onleave)}
  >
    {@render turn('previous', step - 1)}
    <span class="muted" aria-hidden="true">{step + 1}/{count}</span>
    {@render turn('next', step + 1)}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
  }

  span {
    min-width: 2.2em;
    text-align: center;
  }

  button {
    padding: 0;
  }

  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
</style>
