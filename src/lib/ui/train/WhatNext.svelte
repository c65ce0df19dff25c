<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { weakestOf, type Ratings } from '#lib/progress/training/rating.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { trainingText } from '#lib/text/training.ts';

  interface Props {
    due: number;
    ratings: Ratings;
    games: readonly Summary[];
  }

  const { due, ratings }: Props = $props();
  const t = $derived(trainingText[preferences.language]);
  const weakest = $derived(weakestOf(ratings));
</script>

<div class="step" data-testid="next-step">
  <span>{due > 0 ? t.due(due) : weakest ? t.weakest(t.themes[weakest]) : t.keepGoing}</span>
  {#if due > 0 || weakest}
    <a class="button primary" href={resolve('/train/?mode=practise')}>{t.modes.practise}</a>
  {/if}
</div>
