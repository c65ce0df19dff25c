<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { hintText } from '#lib/text/coach/hints.ts';
  import Icon from '../kit/Icon.svelte';

  const { step, count, onstep }: { step: number; count: number; onstep: (step: number) => void } =
    $props();
  const t = $derived(hintText[preferences.language]);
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
    <Icon {name} />
  </button>
{/snippet}

{#if count > 1}
  <div class="stepper" role="group" aria-label={t.step(step + 1, count)}>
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
