<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Weakness } from '#lib/coach/advice.ts';
  import { puzzleText } from '#lib/text/coach/puzzles.ts';
  import { drillPath } from './drill-path.ts';

  /** `game` is the id of the game in which the weakness showed. */
  const { weakness, game }: { weakness: Weakness; game?: string } = $props();
</script>

<a href={resolve(drillPath(weakness, game))}>
  {puzzleText[preferences.language].drill}
</a>

<style>
  a {
    display: inline-flex;
    align-items: center;
    width: fit-content;
    min-height: var(--link-height, var(--control));
    font-size: 0.875rem;
  }
</style>
