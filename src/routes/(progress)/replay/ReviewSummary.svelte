<script lang="ts">
  import type { Whose } from '#lib/progress/claims.ts';
  import { MOVE_GRADES } from '#lib/coach/judge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import { fairModeOf, type GameRecord } from '#lib/record/record.ts';
  import { adviceText } from '#lib/text/advice.ts';
  import { rulingLines } from '#lib/text/fairness.ts';
  import { reviewText } from './text/review.ts';
  import { chanceLabel } from '#lib/text/numbers.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import GradeMark from './GradeMark.svelte';

  interface Props {
    record: GameRecord;
    review: Review;
    whose: Whose;
    /** Where the replay stands, so that a grade jumps to its next move. */
    count: number;
    onjump: (count: number) => void;
  }

  const { record, review, whose, count, onjump }: Props = $props();
  const t = $derived(reviewText[preferences.language]);
  const player = $derived(t.players[whose]);
  const byGrade = $derived(
    [...MOVE_GRADES, 'ungraded' as const]
      .map((grade) => ({ grade, moves: review.moves.filter((move) => move.grade === grade) }))
      .filter(({ moves }) => moves.length > 0),
  );
</script>

<div class="row">
  {#each byGrade as { grade, moves } (grade)}
    <button
      class="quiet"
      onclick={() => onjump((moves.find(({ index }) => index > count) ?? moves[0]).index)}
    >
      <GradeMark {grade} />{t.grades[grade]} <strong>{moves.length}</strong>
    </button>
  {/each}
</div>
{#if fairModeOf(record)}
  <!-- Another program's file does not say where its mines moved. -->
  {#if record.origin.kind !== 'import'}
    <p class="muted" data-testid="rulings">
      {rulingLines(record.log, preferences.language).join(adviceText[preferences.language].joiner)}
    </p>
  {/if}
{:else}
  <p class="muted">
    {review.guesses > 0
      ? t.risk(player, review.guesses, chanceLabel(review.risk))
      : t.noGuess(player)}
  </p>
{/if}

<style>
  p {
    margin: 0 var(--space-s);
  }

  .row {
    gap: 0;
  }

  button {
    padding: 0 var(--space-s);
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
