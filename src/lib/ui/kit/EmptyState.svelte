<script lang="ts">
  import type { Snippet } from 'svelte';
  import Face, { type Mood } from '../art/Face.svelte';

  const {
    text,
    mood = 'welcoming',
    children,
  }: { text: string; mood?: Mood; children?: Snippet } = $props();
</script>

<!-- The dumpling, one sentence and one button. -->
<div>
  <Face {mood} />
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    --face: clamp(64px, 14dvh, 112px);
    display: grid;
    justify-items: center;
    gap: var(--space-l);
    padding: max(var(--space-xl), 40dvh - 150px) var(--space-l) var(--space-xl);
    text-align: center;
  }

  p {
    max-width: 24rem;
    margin: 0;
    font-size: var(--text-l);
    font-weight: 700;
    line-height: 1.3;
    text-wrap: balance;
  }
</style>
