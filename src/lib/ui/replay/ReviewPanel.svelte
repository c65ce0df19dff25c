<script lang="ts">
  import { argumentMarks, hintMarks, judgementMarks } from '#lib/coach/marks.ts';
  import type { Review } from '#lib/coach/review.ts';
  import type { Board } from '#lib/core/board.ts';
  import { hintLines } from '#lib/text/coach/hints.ts';
  import { explain } from '#lib/text/coach/reasons.ts';
  import { moveLines, reviewText } from '#lib/text/coach/review.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import type { Lighting } from '../board/aria-grid.ts';
  import { useAnswer } from '../coach/answer.svelte.ts';
  import Explanation from '../coach/Explanation.svelte';
  import { present, type Presentation } from '../coach/presentation.ts';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { Drill } from './drill.svelte.ts';
  import ReviewSummary from './ReviewSummary.svelte';

  interface Props {
    review: Review;
    board: Board;
    count: number;
    /** The next move's place in the log. */
    nextMove: number;
    isMoving: boolean;
    drill: Drill | undefined;
    onjump: (count: number) => void;
    /** Called when a task is set, which is answered on the board. */
    ontask: () => void;
    onlight: (lighting: Lighting | undefined) => void;
  }

  let {
    review,
    board,
    count,
    nextMove,
    isMoving,
    drill = $bindable(),
    onjump,
    ontask,
    onlight,
  }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(reviewText[language]);
  const canDrill = $derived(new Drill(review.moves).tasks.length > 0);

  const solution = useAnswer('proof', () => {
    if (!drill?.isAnswered) return undefined;
    const { safeCells = [], argument } = drill.task;
    return {
      position: board,
      cell: drill.found ?? (argument?.isMine === false ? argument.cell : safeCells[0]),
    };
  });

  function presentDrill({ number, tasks, outcome }: Drill): Presentation {
    const argument = solution.value ?? undefined;
    const first =
      outcome === 'right'
        ? t.right
        : outcome === 'wrong'
          ? t.wrong
          : t.task(number + 1, tasks.length);
    return present(
      board,
      language,
      (at) => [first, ...(argument ? explain(argument, language, at) : [])],
      argumentMarks(argument),
    );
  }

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

  const shown = $derived(drill ? presentDrill(drill) : isMoving ? undefined : presentNextMove());

  $effect(() => onlight(shown));

  function startDrill(): void {
    const started = new Drill(review.moves);
    onjump(started.task.index);
    drill = started;
    ontask();
  }

  function nextTask(current: Drill): void {
    if (current.next()) onjump(current.task.index);
    else drill = undefined;
    ontask();
  }
</script>

<div class="caption">
  <Explanation lines={shown?.lines ?? []} isPraise={drill?.outcome === 'right'} />
  {#if !shown && !isMoving}<p class="muted">{t.choose}</p>{/if}
</div>
{#if drill}
  {const current = $derived(drill)}
  <div class="row">
    <button
      class={{ primary: drill.isAnswered }}
      onclick={() => (current.isAnswered ? nextTask(current) : (current.outcome = 'shown'))}
    >
      {drill.isAnswered ? t.nextTask : t.answer}
    </button>
    <button onclick={() => (drill = undefined)}>{t.done}</button>
  </div>
{:else}
  <div class="summary">
    <ReviewSummary {review} {count} {onjump} />
    {#if canDrill}<button class="primary" onclick={startDrill}>{t.learn}</button>{/if}
  </div>
{/if}

<style>
  p {
    margin: 0;
  }

  .summary {
    display: grid;
    gap: 0.6rem;
    will-change: opacity;
  }

  /* Beside the board, the buttons stay put while the caption changes length. */
  @media (min-width: 1000px) {
    .caption {
      order: 1;
    }
  }
</style>
