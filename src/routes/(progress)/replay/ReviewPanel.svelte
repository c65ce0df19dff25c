<script lang="ts">
  import { X } from 'lucide';
  import { resolve } from '$app/paths';
  import { adviceOf } from '#lib/coach/advice.ts';
  import { isMove, type GameRecord } from '#lib/record/record.ts';
  import type { Whose } from '#lib/progress/claims.ts';
  import { judgementMarks } from '#lib/coach/marks.ts';
  import type { Review } from '#lib/coach/review.ts';
  import type { Board } from '#lib/core/board.ts';
  import { moveLines, reviewText } from './text/review.ts';
  import { CAUSES, costliest } from '#lib/coach/time-split.ts';
  import { adviceText, gameGapLine } from '#lib/text/advice.ts';
  import { sprintLink } from '#lib/training/sprints/link.ts';
  import type { Lesson } from './lesson.svelte.ts';
  import { adviceLine, tenths, timeText } from '#lib/text/coach/time.ts';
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
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { drillPath } from '#lib/ui/coach/drill-path.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    record: GameRecord;
    review: Review;
    lesson: Lesson;
    whose: Whose;
    board: Board;
    /** Where the replay stands in the log, and on the clock. */
    count: number;
    time: number;
    isMoving: boolean;
    /** The moments of one cause, which the player may be going through. */
    tour: readonly number[];
    ontour: (moments: readonly number[]) => void;
    /** Goes to the end, where the advice is. */
    onend: () => void;
    /** Undefined where there is nothing to drill. */
    ondrill: (() => void) | undefined;
    onlight: (lighting: Lighting | undefined) => void;
  }

  const WORTH_SAYING_MS = 100;
  const MOST_MOMENTS = 10;

  const {
    record,
    review,
    lesson,
    whose,
    board,
    count,
    time,
    isMoving,
    tour,
    ontour,
    onend,
    ondrill,
    onlight,
  }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(reviewText[language]);

  const { causes, readings, waited, needs, after, nextMoment, show } = $derived(timeText[language]);
  const nextMove = $derived(
    record.log.findIndex(
      (entry, index) => index >= count && (isMove(entry) || entry.type === 'undo'),
    ),
  );
  const hesitation = $derived(review.hesitations.find(({ index }) => index === nextMove));
  const stake = $derived(adviceOf(review.stakes));
  const advice = $derived.by(() => {
    const { gap, isSettled } = lesson;
    if (!isSettled) return undefined;
    if (!gap) return stake && { moments: stake.moments, path: drillPath(stake.weakness, record) };
    const some = review.split.stretches.filter(
      ({ move }) => !gap.met || move?.need === gap.met.reading,
    );
    return {
      moments: costliest(some, gap.comparison.weakness.cause).slice(0, MOST_MOMENTS),
      path: sprintLink(gap.focus, record),
    };
  });
  const isTouring = $derived(!isMoving && tour.length > 1 && tour.includes(count));
  const isAdvising = $derived(isMoving || (nextMove < 0 && !isTouring));
  const heading = $derived.by(() => {
    const { gap } = lesson;
    // A game without the advised pattern gives the figure for all of its reading.
    if (isAdvising && gap && !gap.met && gap.comparison.pattern?.reading === gap.focus)
      return causes.reading;
    if (isAdvising) return gap ? adviceText[language].goals[gap.focus] : t.advice;
    if (!hesitation) return t.at(tenths(time));
    return hesitation === review.hesitations[0] ? t.longestWait : t.longWait;
  });

  /** One button through all three, so that it keeps the focus. */
  function lead(): void {
    if (isTouring) ontour(tour);
    else if (isAdvising && advice) ontour(advice.moments);
    else onend();
  }

  function scenesOfNextMove(): Scene[] {
    const move = review.moves.find(({ index }) => index === nextMove);
    if (!move) {
      if (nextMove >= 0) return isMove(record.log[nextMove]) ? saying(t.didNothing) : [];
      const rest = record.time - (review.moves.at(-1)?.time ?? 0);
      return rest >= WORTH_SAYING_MS ? saying(after(tenths(rest))) : [];
    }
    const { spent } = review.split.stretches[review.moves.indexOf(move)];
    const waits = CAUSES.filter((cause) => spent[cause] >= WORTH_SAYING_MS).map((cause) =>
      waited(tenths(spent[cause]), causes[cause]),
    );
    const wait = hesitation ? [t.waited(t.players[whose], tenths(hesitation.wait))] : [];
    if (hesitation && move.grade === 'safe') {
      return framedBy(hintScenes(board, hesitation.hint, 3, language), () => wait);
    }
    const needed =
      move.need === 'guess' || move.need === 'opening' || move.need === 'single'
        ? []
        : [needs(readings[move.need])];
    const { argument, ...judged } = move;
    const say: Scene['say'] = (at) => [
      ...wait,
      ...moveLines(judged, language, at),
      ...needed,
      ...waits,
    ];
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
  <h2 class="eyebrow">{heading}</h2>
  {#if isAdvising && lesson.isSettled}<p class="advice" data-testid="advice">
      {lesson.gap ? gameGapLine(lesson.gap, language) : adviceLine(stake, language, whose)}
    </p>{/if}
  <Explanation shown={telling.shown} />
</div>
<div class={['actions', { advising: isAdvising }]}>
  {#if advice || !isAdvising}
    {const isClose = $derived(!isAdvising && !isTouring)}
    <button
      class={{ primary: isAdvising, icon: isClose }}
      aria-label={isClose ? t.summary : undefined}
      onclick={lead}
    >
      {#if isClose}
        <Icon icon={X} />
      {:else}
        {isTouring ? nextMoment(tour.indexOf(count) + 1, tour.length) : show}
      {/if}
    </button>
  {/if}
  {#if isTouring}
    <button class="icon" aria-label={t.summary} onclick={onend}><Icon icon={X} /></button>
  {:else if ondrill}
    <button class={{ primary: isAdvising && !advice }} onclick={ondrill}>{t.learn[whose]}</button>
  {/if}
  {#if isAdvising && advice?.path && whose === 'own'}
    <a class="button" href={resolve(advice.path)}>{t.practise}</a>
  {/if}
  <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
</div>

<style>
  .advice {
    font-weight: 700;
    line-height: 1.35;
  }

  div.actions {
    justify-content: space-between;
    gap: var(--space-xs);
  }

  .advising {
    flex-wrap: wrap;
    white-space: nowrap;
  }

  div.actions.advising > .primary {
    flex-basis: 100%;
  }

  .advising > :not(.primary) {
    font-size: var(--text-s);
  }
</style>
