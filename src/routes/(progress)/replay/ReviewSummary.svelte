<script lang="ts">
  import type { Whose } from '#lib/progress/claims.ts';
  import { MOVE_GRADES } from '#lib/coach/judge.ts';
  import type { Review } from '#lib/coach/review.ts';
  import { fairModeOf, type GameRecord } from '#lib/record/record.ts';
  import { rulingLines } from '#lib/text/fairness.ts';
  import { reviewText } from './text/review.ts';
  import { chanceLabel, hundredths } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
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

{#if fairModeOf(record)}
  <!-- Another program's file does not say where its mines moved. -->
  {#if record.origin.kind !== 'import'}
    <p data-testid="rulings">{rulingLines(record.log, preferences.language).join(' ')}</p>
  {/if}
{:else}
  <p>
    {review.guesses > 0
      ? t.risk(player, review.guesses, chanceLabel(review.risk))
      : t.noGuess(player)}
  </p>
{/if}
<div class="row">
  {#each byGrade as { grade, moves } (grade)}
    <button onclick={() => onjump((moves.find(({ index }) => index > count) ?? moves[0]).index)}>
      <GradeMark {grade} />{t.grades[grade]} <strong>{moves.length}</strong>
    </button>
  {/each}
</div>
{#if review.hesitations.length > 0}
  <div class="row" role="group" aria-label={t.hesitations}>
    <span class="muted">{t.hesitations}</span>
    {#each review.hesitations as { index, wait } (index)}
      <button onclick={() => onjump(index)}>
        {terms[preferences.language].seconds(hundredths(wait))}
      </button>
    {/each}
  </div>
{/if}

<style>
  p {
    margin: 0;
    font-size: 0.9rem;
  }

  .row {
    gap: 0.3rem;
  }

  button {
    padding: 0 0.5rem;
    font-size: 0.82rem;
  }
</style>
