<script lang="ts">
  import { hintMarks, judgementMarks } from '#lib/coach/marks.ts';
  import type { Review } from '#lib/coach/review.ts';
  import type { Board } from '#lib/core/board.ts';
  import { hintLines } from '#lib/text/coach/hints.ts';
  import { moveLines, reviewText } from '#lib/text/coach/review.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import Explanation from '../coach/Explanation.svelte';
  import { present, type Presentation } from '../coach/presentation.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import ReviewSummary from './ReviewSummary.svelte';

  interface Props {
    review: Review;
    board: Board;
    count: number;
    /** The next move's place in the log. */
    nextMove: number;
    isMoving: boolean;
    onjump: (count: number) => void;
    /** Undefined where there is nothing to drill. */
    ondrill: (() => void) | undefined;
    onlight: (lighting: Lighting | undefined) => void;
  }

  const { review, board, count, nextMove, isMoving, onjump, ondrill, onlight }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(reviewText[language]);

  function presentNextMove(): Presentation | undefined {
    const move = review.moves.find(({ index }) => index === nextMove);
    if (!move) return undefined;
    const hesitation = review.hesitations.find(({ index }) => index === move.index);
    if (!hesitation || move.grade !== 'safe') {
      return present(board, language, (at) => moveLines(move, language, at), judgementMarks(move));
    }
    const { wait, hint } = hesitation;
    return present(
      board,
      language,
      (at) => [t.waited(hundredths(wait)), ...hintLines(hint, 3, language, at)],
      hintMarks(hint, 3),
    );
  }

  const shown = $derived(isMoving ? undefined : presentNextMove());

  $effect(() => onlight(shown));
</script>

<div class="caption">
  <Explanation lines={shown?.lines ?? []} />
  {#if !shown && !isMoving}<p class="muted">{t.choose}</p>{/if}
</div>
<div class="summary">
  <ReviewSummary {review} {count} {onjump} />
  {#if ondrill}<button class="primary" onclick={ondrill}>{t.learn}</button>{/if}
</div>

<style>
  p {
    margin: 0;
  }

  .summary {
    display: grid;
    gap: 0.6rem;
  }

  /* Beside the board, the buttons stay put while the caption changes length. */
  @media (min-width: 1000px) {
    .caption {
      order: 1;
    }
  }
</style>
