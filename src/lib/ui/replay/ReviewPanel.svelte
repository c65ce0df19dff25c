<script lang="ts">
  import { judgementMarks } from '#lib/coach/marks.ts';
  import type { Review } from '#lib/coach/review.ts';
  import type { Board } from '#lib/core/board.ts';
  import { moveLines, reviewText } from '#lib/text/coach/review.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import Explanation from '../coach/Explanation.svelte';
  import { argumentScenes, framedBy, hintScenes, type Scene } from '../coach/scenes.ts';
  import Stepper from '../coach/Stepper.svelte';
  import { useTelling } from '../coach/telling.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    review: Review;
    board: Board;
    /** The next move's place in the log. */
    nextMove: number;
    isMoving: boolean;
    /** Undefined where there is nothing to drill. */
    ondrill: (() => void) | undefined;
    onlight: (lighting: Lighting | undefined) => void;
  }

  const { review, board, nextMove, isMoving, ondrill, onlight }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(reviewText[language]);

  function scenesOfNextMove(): Scene[] {
    const move = review.moves.find(({ index }) => index === nextMove);
    if (!move) return [];
    const hesitation = review.hesitations.find(({ index }) => index === move.index);
    if (hesitation && move.grade === 'safe') {
      const waited = t.waited(hundredths(hesitation.wait));
      return framedBy(hintScenes(board, hesitation.hint, 3, language), () => [waited]);
    }
    const { argument, ...judged } = move;
    const say: Scene['say'] = (at) => moveLines(judged, language, at);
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
  {#if ondrill}<button class="primary" onclick={ondrill}>{t.learn}</button>{/if}
  <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
</div>
