<script lang="ts" module>
  /** Where the replay stood as it was left for an analysis, for the way back. */
  let left: { id: string; count: number } | undefined;
</script>

<script lang="ts">
  import { Route, ScanSearch } from 'lucide';
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
  import { PRESETS, specOf } from '#lib/core/spec.ts';
  import { timeText } from '#lib/text/coach/time.ts';
  import { minesLeft, outcomeOf, shownCells } from '#lib/core/board.ts';
  import type { Cells } from '#lib/core/cell.ts';
  import { isSquares, NO_CELL } from '#lib/core/grid.ts';
  import type { Whose } from '#lib/progress/claims.ts';
  import { measure } from '#lib/record/metrics.ts';
  import { isMove, type GameRecord } from '#lib/record/record.ts';
  import { Timeline } from '#lib/record/timeline.ts';
  import { samplesOf } from '#lib/record/trace.ts';
  import { reviewText } from './text/review.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { playText } from '#lib/text/play.ts';
  import { replayText } from './text/replay.ts';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import Board from '#lib/ui/board/Board.svelte';
  import Room from '#lib/ui/board/Room.svelte';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import MetricList from '#lib/ui/coach/MetricList.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import type { Presentation } from '#lib/ui/coach/presentation.ts';
  import ClicksPanel from './ClicksPanel.svelte';
  import DrillPanel from './DrillPanel.svelte';
  import GradeTimeline from './GradeTimeline.svelte';
  import Pointer from './Pointer.svelte';
  import { useReplay } from './replay.ts';
  import { useLesson } from './lesson.svelte.ts';
  import ReviewPanel from './ReviewPanel.svelte';
  import ReviewSummary from './ReviewSummary.svelte';
  import TimePanel from './TimePanel.svelte';
  import Transport from './Transport.svelte';
  import WholePath from './WholePath.svelte';
  import '#lib/ui/coach/panel.css';
  import './player.css';

  const props: { record: GameRecord; whose: Whose } = $props();
  const { whose } = $derived(props);
  // The page makes a new player for each record.
  const record = untrack(() => props.record);
  const { language } = $derived(preferences);
  const t = $derived(replayText[language]);
  const words = $derived(timeText[language]);
  const { replay, playback, drill } = useReplay(record);
  const send: typeof replay.send = (event) => replay.send(event);
  const snapshot = useSnapshot(replay);
  const playing = useSnapshot(playback);
  const modes = $derived(snapshot.current);
  const { review, progress, tour } = $derived(modes.context);
  const lesson = useLesson(
    record,
    () => whose,
    () => review,
  );
  const isDrilling = $derived(modes.matches({ mode: 'drilling' }));
  const showsPath = $derived(modes.matches({ path: 'shown' }));
  const timeline = new Timeline(record);
  const samples = samplesOf(record.trace ?? []);
  const totalMoves = record.log.filter(isMove).length;
  const isLarge = record.width > PRESETS.intermediate.width;
  let boardView: Board | undefined = $state();
  let screen: HTMLElement;
  let panel: HTMLElement;
  let tab: 'time' | 'clicks' = $state('time');
  let coachLighting: Lighting | undefined = $state.raw();
  let drillCells: Cells | undefined = $state.raw();
  let clicksLighting: Presentation | undefined = $state.raw();
  let clicksPanel: ClicksPanel | undefined = $state();
  const lighting = $derived(clicksLighting ?? coachLighting);

  const { count, time, speed } = $derived(playing.current.context);
  const isPlaying = $derived(playing.current.matches('playing'));
  const board = $derived(timeline.boardAfter(count));
  const moves = $derived(record.log.slice(0, count).filter(isMove));
  const lastCell = $derived(moves.at(-1)?.cell ?? NO_CELL);
  const metrics = $derived(measure(board, moves, 0));
  const cells = $derived((isDrilling && drillCells) || shownCells(board, record.rules));
  const spotlight = $derived(lighting?.spotlight ?? (lastCell === NO_CELL ? [] : [lastCell]));

  const isExplained = $derived(
    review?.moves.some(({ index, grade }) => index === count && grade !== 'safe') === true &&
      !isPlaying,
  );

  /** For a button that may be a screen away from the board. */
  function show(to: number): void {
    send({ type: 'jump', count: to });
    bringIntoView();
  }

  function bringIntoView(): void {
    for (const part of [panel, screen]) part.scrollIntoView({ block: 'nearest' });
  }

  function goThrough(moments: readonly number[]): void {
    send({ type: 'tour', moments, count });
    bringIntoView();
  }

  function switchPath(): void {
    send({ type: 'switchPath' });
    if (showsPath) bringIntoView();
  }

  /** A finished board has no question left in it, so it goes as it was before the last move. */
  async function analyse(): Promise<void> {
    const isEnded = outcomeOf(board, record.rules) !== null;
    const before = isEnded
      ? timeline.boardAfter(
          record.log.findLastIndex((entry, index) => index < count && isMove(entry)),
        )
      : board;
    sketch.open({ ...specOf(before), cells: before.cells });
    left = { id: record.id, count };
    await goto(resolve('/position/'));
  }

  onMount(() => {
    const asked = new URL(location.href).searchParams.get('at') ?? '';
    if (left?.id === record.id) send({ type: 'jump', count: left.count });
    else if (/^\d+$/.test(asked))
      send({ type: 'jump', count: Math.min(+asked, record.log.length) });
    left = undefined;
  });

  replay.on('steered', () => clicksPanel?.clear());
  drill.on('posed', () => {
    clicksPanel?.clear();
    bringIntoView();
    boardView?.focus();
  });
</script>

<div class="player">
  <div class="status">
    <Figure value={hundredths(time)} unit={t.unit} />
    <div class="muted place">
      <span aria-live={isPlaying ? 'off' : 'polite'}>{t.move(moves.length, totalMoves)}</span>
      <span>{playText[language].minesLeft} {minesLeft(board, record.rules)}</span>
    </div>
    <MetricList metrics={{ ...metrics, time }} hasTime={false} />
  </div>
  <div class={['card screen', { large: isLarge }]} bind:this={screen}>
    <Room>
      {#snippet children(room)}
        {#if room}
          <Board
            size={board}
            {cells}
            {room}
            {spotlight}
            isUpright
            isPicture={!isDrilling && !lighting?.spotlight?.length}
            noteOf={lighting?.noteOf}
            onmove={isDrilling ? (move) => drill.send({ type: 'answer', move }) : undefined}
            bind:this={boardView}
          >
            {#snippet overlay(view)}
              {#if showsPath && !isDrilling}<WholePath {view} {samples} />{/if}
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
  </div>
  <div class="card timeline">
    <Transport {isPlaying} {isDrilling} {time} duration={record.time} {speed} {send}>
      {#if review}
        <GradeTimeline
          {review}
          duration={record.time}
          {time}
          onjump={(to) => send({ type: 'jump', count: to })}
        />
      {/if}
      {#snippet tools()}
        {#if review?.split.hasPath}
          <button
            class="quiet icon"
            aria-pressed={showsPath}
            aria-label={words.path}
            title={words.path}
            onclick={switchPath}
          >
            <Icon icon={Route} />
          </button>
        {/if}
        {#if isSquares(record)}<button
            class="quiet icon"
            aria-label={words.analyse}
            title={words.analyse}
            onclick={analyse}
          >
            <Icon icon={ScanSearch} />
          </button>{/if}
      {/snippet}
    </Transport>
  </div>
  <section class="panel card" aria-label={reviewText[language].title} bind:this={panel}>
    {#if isDrilling}
      <DrillPanel
        {drill}
        size={record}
        onlight={(next) => (coachLighting = next)}
        oncells={(next) => (drillCells = next)}
      />
    {:else if clicksLighting}
      <!-- A copy within sight of the board. -->
      <div class="telling" aria-hidden="true"><Explanation shown={clicksLighting} isSilent /></div>
    {:else if review}
      <ReviewPanel
        {record}
        {whose}
        {review}
        {lesson}
        {board}
        {count}
        {time}
        {tour}
        isMoving={isPlaying || modes.matches({ mode: 'scrubbing' })}
        ontour={goThrough}
        onend={() => send({ type: 'jump', count: Infinity })}
        ondrill={modes.can({ type: 'drill' }) ? () => send({ type: 'drill' }) : undefined}
        onlight={(next) => (coachLighting = next)}
      />
    {:else if modes.matches({ review: 'offered' })}
      <p>{words.large(MOST_REVIEWED_CELLS)}</p>
      <button onclick={() => send({ type: 'review' })}>{words.reviewAnyway}</button>
    {:else if modes.matches({ review: 'failed' })}
      <Failure onretry={() => send({ type: 'retry' })} />
    {:else}
      <label>
        {reviewText[language].reviewing} <progress value={progress}></progress>
      </label>
    {/if}
  </section>
  <div class="grades">
    {#if review}<ReviewSummary {record} {whose} {review} {count} onjump={show} />{/if}
    {#if showsPath}<p class="muted">{words.pathNote}</p>{/if}
  </div>
  <div class="card findings">
    <div class="segments" role="group" aria-label={t.findings}>
      {#each ['time', 'clicks'] as const as name (name)}
        <button aria-pressed={tab === name} onclick={() => (tab = name)}>{t.tabs[name]}</button>
      {/each}
    </div>
    <div class="found">
      {#if tab === 'clicks'}
        <ClicksPanel
          {record}
          onlight={(next) => (clicksLighting = next)}
          onjump={show}
          bind:this={clicksPanel}
        />
      {:else if review && record.time > 0}
        <TimePanel {review} {lesson} ontour={goThrough} />
      {/if}
    </div>
  </div>
</div>
