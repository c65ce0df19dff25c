<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { presetOf } from '#lib/core/spec.ts';
  import { entriesOf, type TrainingEntry } from '#lib/training/log.ts';
  import { isClaimed } from '#lib/progress/claims.ts';
  import { nextStep } from '#lib/training/course/progress.ts';
  import { countsInStatistics } from '#lib/progress/statistics.ts';
  import { weakestTheme, type Ratings } from '#lib/training/rating.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { sortableDay } from '#lib/text/dates.ts';
  import { trainingText } from '#lib/text/training.ts';
  import NextStep from '../NextStep.svelte';

  interface Props {
    isPractising: boolean;
    log: readonly TrainingEntry[];
    due: number;
    ratings: Ratings;
    games: readonly Summary[];
  }

  const { isPractising, log, due, ratings, games }: Props = $props();
  const { claimedNames } = $derived(preferences.settings);
  // The course leads to a first Expert win, and is not for someone who has had one.
  const hasWonExpert = $derived(
    games.some(
      (game) =>
        game.result === 'won' &&
        !game.hinted &&
        presetOf(game) === 'expert' &&
        (countsInStatistics(game) || isClaimed(game, claimedNames)),
    ),
  );
  const isLearning = $derived(!hasWonExpert && nextStep(log) !== undefined);
  // New mistakes come with every game, and would keep the course out of sight for good.
  const hasPractisedToday = $derived(
    entriesOf(log, 'repeat').some(({ date }) => sortableDay(date) === sortableDay(Date.now())),
  );
  const t = $derived(trainingText[preferences.language]);
  const weakest = $derived(weakestTheme(ratings));
</script>

{#if isLearning && (due === 0 || (hasPractisedToday && !isPractising))}<NextStep {log} />{:else}
  <div class="next-step" data-testid="next-step">
    <strong>{due > 0 ? t.due(due) : weakest ? t.weakest(t.themes[weakest]) : t.keepGoing}</strong>
    {#if !isPractising && (due > 0 || weakest)}
      <a class="button primary" href={resolve('/train/?mode=practise')}>{t.modes.practise}</a>
    {/if}
  </div>
{/if}
