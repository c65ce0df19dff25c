<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Weakness } from '#lib/coach/advice.ts';
  import { DRILLS } from '#lib/training/puzzles/themes.ts';
  import { puzzleText } from '#lib/text/coach/puzzles.ts';

  /** `game` is the id of the game in which the weakness showed. */
  const { weakness, game }: { weakness: Weakness; game?: string } = $props();
  const drill = $derived(DRILLS[weakness]);
  const own = $derived(game === undefined ? 'mode=practise' : `game=${encodeURIComponent(game)}`);
</script>

<a href={resolve(`/train/?${drill === 'mistakes' ? own : `theme=${drill}`}`)}>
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
