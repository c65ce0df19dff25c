<script lang="ts">
  import type { Snippet } from 'svelte';
  import { unbroken } from '#lib/text/coach/time.ts';
  import Face from '#lib/ui/art/Face.svelte';

  interface Props {
    eyebrow: string;
    title: string;
    note: string;
    /** The button that starts it. */
    children: Snippet;
  }

  const { eyebrow, title, note, children }: Props = $props();
</script>

<!-- The one thing to start. -->
<section class="card featured" data-testid="next-step">
  <div>
    <p class="eyebrow">{eyebrow}</p>
    <h2>{title}</h2>
    <p>{unbroken(note)}</p>
  </div>
  <Face mood="welcoming" />
  {@render children()}
</section>

<style>
  section {
    --face: 64px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-m);
  }

  section > :global(:last-child) {
    grid-column: 1 / -1;
  }

  h2 {
    margin: 2px 0;
  }

  p {
    margin: 0;
  }

  @media (min-width: 700px) {
    section {
      --face: clamp(56px, 13dvh, 104px);
      grid-template-columns: auto minmax(0, 1fr) minmax(10rem, 22%);
      gap: var(--space-xl);
    }

    div {
      grid-area: 1 / 2;
    }

    section > :global(:last-child) {
      grid-area: 1 / 3;
    }

    h2 {
      font-size: var(--text-xl);
    }
  }
</style>
