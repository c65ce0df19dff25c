<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Weakness } from '#lib/coach/advice.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import { puzzleText } from '#lib/text/coach/puzzles.ts';
  import { drillPath } from './drill-path.ts';

  const { weakness, game }: { weakness: Weakness; game: GameRecord } = $props();
  const path = $derived(drillPath(weakness, game));
</script>

{#if path}<a href={resolve(path)}>{puzzleText[preferences.language].drill}</a>{/if}

<style>
  a {
    display: inline-flex;
    align-items: center;
    width: fit-content;
    min-height: var(--link-height, var(--control));
    font-size: 0.875rem;
  }
</style>
