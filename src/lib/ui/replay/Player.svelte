<script lang="ts">
  import { untrack } from 'svelte';
  import { useActorRef } from '@xstate/svelte';
  import { minesLeft, shownCells } from '#lib/core/board.ts';
  import { NO_CELL } from '#lib/core/grid.ts';
  import { playbackMachine, type PlaybackEvent } from '#lib/machine/playback.ts';
  import { measure } from '#lib/record/metrics.ts';
  import { isMove, type GameRecord } from '#lib/record/record.ts';
  import { Timeline } from '#lib/record/timeline.ts';
  import { samplesOf } from '#lib/record/trace.ts';
  import { reviewText } from '#lib/text/coach/review.ts';
  import { playText } from '#lib/text/play.ts';
  import { replayText } from '#lib/text/replay.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import { useRequest } from '#lib/app/request.svelte.ts';
  import MetricList from '../play/MetricList.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { usePuzzles } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { missedMoves } from '#lib/coach/drill.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import Failure from '../kit/Failure.svelte';
  import DrillPanel from './DrillPanel.svelte';
  import GradeTimeline from './GradeTimeline.svelte';
  import Pointer from './Pointer.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import Transport from './Transport.svelte';

  const REST_MS = 150;

  const props: { record: GameRecord } = $props();
  // The page makes a new player for each record.
  const record = untrack(() => props.record);
  const { language } = $derived(preferences);
  const t = $derived(replayText[language]);
  const actor = useActorRef(playbackMachine, { input: { record } });
  const snapshot = useSnapshot(actor);
  const review = useRequest('review', () => record);
  const missed = $derived(missedMoves(review.answer?.moves ?? []));
  const drill = usePuzzles((number, signal) =>
    ask('drill', { record, move: missed[number] }, { signal }),
  );
  const drilling = useSnapshot(drill);
  const isDrilling = $derived(!drilling.current.matches('off'));
  const timeline = new Timeline(record);
  const samples = samplesOf(record.trace ?? []);
  const totalMoves = record.log.filter(isMove).length;
  let boardView: Board | undefined = $state();
  let isScrubbing = $state(false);
  let lighting: Lighting | undefined = $state.raw();

  const { count, time, speed } = $derived(snapshot.current.context);
  const isPlaying = $derived(snapshot.current.matches('playing'));
  const board = $derived(timeline.boardAfter(count));
  const moves = $derived(record.log.slice(0, count).filter(isMove));
  const lastCell = $derived(moves.at(-1)?.cell ?? NO_CELL);
  const metrics = $derived(measure(board, moves, 0));
  const cells = $derived(
    drilling.current.context.puzzle?.board.cells ?? shownCells(board, record.rules),
  );
  const spotlight = $derived(lighting?.spotlight ?? (lastCell === NO_CELL ? [] : [lastCell]));

  // Explanations wait for the scrubber to rest, or they would flicker past.
  $effect(() => {
    void time;
    const resting = isScrubbing ? setTimeout(() => (isScrubbing = false), REST_MS) : undefined;
    return () => clearTimeout(resting);
  });

  const isExplained = $derived(
    review.answer?.moves.some(({ index, grade }) => index === count && grade !== 'safe') === true &&
      !isPlaying,
  );

  const jump = (to: number): void => actor.send({ type: 'jump', count: to });

  drill.on('posed', ({ number }) => {
    jump(missed[number].index);
    boardView?.focus();
  });

  function send(event: PlaybackEvent): void {
    drill.send({ type: 'stop' });
    isScrubbing = event.type === 'seek';
    actor.send(event);
  }
</script>

<div class="player">
  <section class="card">
    <Room>
      {#snippet children(room)}
        {#if room}
          <Board
            size={board}
            {cells}
            {room}
            {spotlight}
            noteOf={lighting?.noteOf}
            onmove={isDrilling ? (move) => drill.send({ type: 'answer', move }) : undefined}
            bind:this={boardView}
          >
            {#snippet overlay(view)}
              {#if !isDrilling}<Pointer
                  {view}
                  {samples}
                  {time}
                  cell={lastCell}
                  isFaint={isExplained}
                />{/if}
            {/snippet}
          </Board>
        {/if}
      {/snippet}
    </Room>
    <Transport {isPlaying} {time} duration={record.time} {speed} {send} />
    {#if review.answer}
      <GradeTimeline
        review={review.answer}
        duration={record.time}
        {time}
        onjump={(to) => send({ type: 'jump', count: to })}
      />
    {/if}
    <div class="row centred">
      <span class="muted" aria-live={isPlaying ? 'off' : 'polite'}>
        {t.move(moves.length, totalMoves)}
      </span>
      <span class="muted">{playText[language].minesLeft} {minesLeft(board, record.rules)}</span>
      <MetricList metrics={{ ...metrics, time }} />
    </div>
    <p class="muted centred keys">{t.keys}</p>
  </section>
  <section class="card review">
    <h2>{reviewText[language].title}</h2>
    {#if isDrilling}
      <DrillPanel {drill} onlight={(next) => (lighting = next)} />
    {:else if review.answer}
      <ReviewPanel
        review={review.answer}
        {board}
        {count}
        isMoving={isPlaying || isScrubbing}
        onjump={jump}
        ondrill={missed.length > 0
          ? () => drill.send({ type: 'start', count: missed.length })
          : undefined}
        nextMove={record.log.findIndex(
          (entry, index) => index >= count && (isMove(entry) || entry.type === 'undo'),
        )}
        onlight={(next) => (lighting = next)}
      />
    {:else if review.hasFailed}
      <Failure onretry={review.retry} />
    {:else}
      <label>
        {reviewText[language].reviewing} <progress value={review.progress}></progress>
      </label>
    {/if}
  </section>
</div>

<style>
  .player {
    --room-width: calc(min(100vw, 80rem) - var(--aside, 0px) - 46px);
    --room-height: max(240px, 100svh - 340px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px;
    margin: 0.75rem 0;
  }

  .player section.card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin: 0;
    padding: 10px;
  }

  .player section.review {
    gap: 0.6rem;
    padding: 14px;
  }

  .player :is(h2, p) {
    margin: 0;
  }

  .row {
    gap: 0 0.9rem;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }

  @media (min-width: 1000px) {
    .player {
      --aside: 352px;
      grid-template-columns: minmax(0, 1fr) 340px;
    }
  }
</style>
