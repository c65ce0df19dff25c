<script lang="ts">
  import type { Whose } from '#lib/progress/claims.ts';
  import { judgementMarks } from '#lib/coach/marks.ts';
  import type { Review } from '#lib/coach/review.ts';
  import type { Board } from '#lib/core/board.ts';
  import { moveLines, reviewText } from './text/review.ts';
  import { CAUSES } from '#lib/coach/time-split.ts';
  import { tenths, timeText } from '#lib/text/coach/time.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import {
    argumentScenes,
    framedBy,
    hintScenes,
    saying,
    type Scene,
  } from '#lib/ui/coach/scenes.ts';
  import Stepper from '#lib/ui/coach/Stepper.svelte';
  import { useTelling } from '#lib/ui/coach/telling.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    review: Review;
    whose: Whose;
    board: Board;
    duration: number;
    /** The next move's place in the log. */
    nextMove: number;
    isMoving: boolean;
    /** Present while the player goes through the moments of one cause. */
    tour: { place: number; count: number; onnext: () => void } | undefined;
    /** Undefined where there is nothing to drill. */
    ondrill: (() => void) | undefined;
    onlight: (lighting: Lighting | undefined) => void;
  }

  const WORTH_SAYING_MS = 100;

  const { review, whose, board, duration, nextMove, isMoving, tour, ondrill, onlight }: Props =
    $props();
  const { language } = $derived(preferences);
  const t = $derived(reviewText[language]);

  const { causes, readings, waited, needs, after, nextMoment } = $derived(timeText[language]);

  function scenesOfNextMove(): Scene[] {
    const move = review.moves.find(({ index }) => index === nextMove);
    if (!move) {
      const rest = duration - (review.moves.at(-1)?.time ?? 0);
      return nextMove < 0 && rest >= WORTH_SAYING_MS ? saying(after(tenths(rest))) : [];
    }
    const { spent } = review.split.stretches[review.moves.indexOf(move)];
    const waits = CAUSES.filter((cause) => spent[cause] >= WORTH_SAYING_MS).map((cause) =>
      waited(tenths(spent[cause]), causes[cause]),
    );
    const hesitation = review.hesitations.find(({ index }) => index === move.index);
    if (hesitation && move.grade === 'safe') {
      return framedBy(hintScenes(board, hesitation.hint, 3, language), () => [
        t.waited(t.players[whose], hundredths(hesitation.wait)),
      ]);
    }
    const needed =
      move.need === 'guess' || move.need === 'opening' || move.need === 'single'
        ? []
        : [needs(readings[move.need])];
    const { argument, ...judged } = move;
    const say: Scene['say'] = (at) => [...moveLines(judged, language, at), ...needed, ...waits];
    return argument
      ? framedBy(argumentScenes(board, argument, language), say)
      : [{ say, marks: judgementMarks(move) }];
  }

  const telling = useTelling(
    () => board,
    () => (isMoving ? [] : scenesOfNextMove()),
  );

  $effect(() => onlight(telling.shown));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so keys must reach it) -->
<div class="telling" tabindex="0">
  <Explanation shown={telling.shown} />
  {#if !telling.shown && !isMoving}<p class="muted">{t.choose}</p>{/if}
</div>
<div class="actions">
  {#if tour}<button onclick={tour.onnext}>
      {nextMoment(tour.place, tour.count)}
    </button>{:else if ondrill}<button class="primary" onclick={ondrill}>
      {t.learn[whose]}
    </button>{/if}
  <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
</div>
