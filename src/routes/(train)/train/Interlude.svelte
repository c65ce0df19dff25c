<script lang="ts">
  import type { Snippet } from 'svelte';
  import Face, { type Mood } from '#lib/ui/art/Face.svelte';

  interface Props {
    mood: Mood;
    bar: Snippet;
    /** It is given the id of the words, which describe a button that takes the focus. */
    buttons: Snippet<[string]>;
    /** A tap that was meant for a cell may still be on its way. */
    isSudden?: boolean;
    children: Snippet;
  }

  const { mood, bar, buttons, isSudden = false, children }: Props = $props();
  const id = $props.id();
</script>

<!-- What stands in the puzzle's place before a set, and after it. -->
<div class={['interlude', { arriving: isSudden }]}>
  {@render bar()}
  <div class="middle" {id}>
    <Face {mood} />
    {@render children()}
  </div>
  <div class="buttons">{@render buttons(id)}</div>
</div>

<style>
  .interlude {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: calc(100dvh - var(--header));
    margin-bottom: calc(-1 * var(--space-xl));
  }

  .middle {
    --face: clamp(56px, 15dvh, 128px);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: clamp(var(--space-xs), 1.6dvh, var(--space-l));
    text-align: center;
  }

  .middle > :global(:is(h2, p)) {
    max-width: 24rem;
    margin: 0;
    outline: none;
    text-wrap: balance;
  }

  .middle :global(strong) {
    margin-right: var(--space-xs);
  }

  .buttons {
    display: flex;
    justify-self: center;
    gap: var(--space-s);
    width: min(100%, 26rem);
    padding: var(--space-s) 0 max(var(--space-l), env(safe-area-inset-bottom));
  }

  .buttons > :global(*) {
    flex: 1;
  }

  .arriving {
    animation: arrive 1s step-end;
  }

  @keyframes arrive {
    from {
      pointer-events: none;
    }
  }

  /* A table of comparisons leaves no height for the face. */
  @media (max-height: 500px) {
    .middle:has(:global(tr + tr)) > :global(:first-child) {
      display: none;
    }
  }

  @media (min-width: 900px) and (min-height: 501px) {
    .interlude {
      max-width: 60rem;
      padding: var(--space-s) calc(var(--space-xl) * 1.5) var(--space-l);
      border-radius: var(--radius-l);
      background: var(--card);
      box-shadow: var(--shadow);
      min-height: min(36rem, 100dvh - var(--header));
      margin: max(0px, 25dvh - 150px) auto 0;
    }
  }
</style>
