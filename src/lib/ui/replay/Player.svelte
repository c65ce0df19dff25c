<script lang="ts">
  import { untrack } from 'svelte';
  import { useActorRef, useSelector } from '@xstate/svelte';
  import { minesLeft, shownCells } from '#lib/core/board.ts';
  import { NO_CELL } from '#lib/core/grid.ts';
  import { playbackMachine } from '#lib/machine/playback.ts';
  import { measure } from '#lib/record/metrics.ts';
  import { isMove, type GameRecord } from '#lib/record/record.ts';
  import { Timeline } from '#lib/record/timeline.ts';
  import { samplesOf } from '#lib/record/trace.ts';
  import { playText } from '#lib/text/play.ts';
  import { replayText } from '#lib/text/replay.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import MetricList from '../play/MetricList.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import Pointer from './Pointer.svelte';
  import Transport from './Transport.svelte';

  const props: { record: GameRecord } = $props();
  // The page makes a new player for each record.
  const record = untrack(() => props.record);
  const t = $derived(replayText[preferences.language]);
  const actor = useActorRef(playbackMachine, { input: { record } });
  const snapshot = useSelector(actor, (current) => current);
  const timeline = new Timeline(record);
  const samples = samplesOf(record.trace ?? []);
  const totalMoves = record.log.filter(isMove).length;

  const { count, time, speed } = $derived($snapshot.context);
  const isPlaying = $derived($snapshot.matches('playing'));
  const board = $derived(timeline.boardAfter(count));
  const moves = $derived(record.log.slice(0, count).filter(isMove));
  const lastCell = $derived(moves.at(-1)?.cell ?? NO_CELL);
  const metrics = $derived(measure(board, moves, 0));
  const cells = $derived(shownCells(board, record.rules));
</script>

<section class="card">
  <Room>
    {#snippet children(room)}
      {#if room}
        <Board size={board} {cells} {room} spotlight={lastCell === NO_CELL ? null : lastCell}>
          {#snippet overlay(view)}<Pointer {view} {samples} {time} cell={lastCell} />{/snippet}
        </Board>
      {/if}
    {/snippet}
  </Room>
  <Transport {isPlaying} {time} duration={record.time} {speed} send={actor.send} />
  <div class="row centred">
    <span class="muted" aria-live={isPlaying ? 'off' : 'polite'}>
      {t.move(moves.length, totalMoves)}
    </span>
    <span class="muted">
      {playText[preferences.language].minesLeft}
      {minesLeft(board, record.rules)}
    </span>
    <MetricList metrics={{ ...metrics, time }} />
  </div>
  <p class="muted centred keys">{t.keys}</p>
</section>

<style>
  section.card {
    --room-width: calc(min(100vw, 72rem) - var(--aside, 0px) - 46px);
    --room-height: max(240px, 100svh - 330px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin: 0.75rem 0;
    padding: 10px;
  }

  .row {
    gap: 0 0.9rem;
  }

  p {
    margin: 0;
  }

  @media (hover: none) {
    .keys {
      display: none;
    }
  }

  @media (max-width: 600px) {
    section.card {
      --room-height: max(240px, 100svh - 240px);
    }
  }
</style>
