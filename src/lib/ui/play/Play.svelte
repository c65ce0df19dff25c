<script lang="ts">
  import { tick } from 'svelte';
  import { minesLeft, openedCount, shownCells } from '#lib/core/board.ts';
  import type { ProofGrade } from '#lib/core/grade.ts';
  import { dealingText } from '#lib/text/dealing.ts';
  import Dealing from './Dealing.svelte';
  import LeftGame from './LeftGame.svelte';
  import Opening from './Opening.svelte';
  import KeyList from '../help/KeyList.svelte';
  import { cellCount } from '#lib/core/grid.ts';
  import { ruleSetOf } from '#lib/core/rules.ts';
  import { PRESETS } from '#lib/core/spec.ts';
  import { timeAt } from '#lib/machine/game-context.ts';
  import { isMove } from '#lib/record/record.ts';
  import { boardText } from '#lib/text/board.ts';
  import { playText } from '#lib/text/play.ts';
  import type { Lighting } from '../board/view/aria-grid.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import { announce } from '#lib/app/announcer.svelte.ts';
  import Icon from '../kit/Icon.svelte';
  import OnDemand from '../kit/OnDemand.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { shortcutOf } from '../kit/shortcut.ts';
  import { useBestTime } from '#lib/app/best-time.svelte.ts';
  import { giveFeedback } from '#lib/app/feedback.ts';
  import GamePicker from './GamePicker.svelte';
  import PauseCover from './PauseCover.svelte';
  import Readouts from './Readouts.svelte';
  import TapSwitch from './TapSwitch.svelte';
  import './play.css';

  const session = useSession();
  const { send } = session.gameActor;
  const best = useBestTime(session);
  const t = $derived(playText[preferences.language]);
  const { board, log, header, dealing, clock } = $derived(session.game);
  const { id, rules, origin } = $derived(header);
  const cells = $derived(shownCells(board, rules));
  const paused = $derived(session.isPaused);
  const isWon = $derived(session.state === 'won');
  const isOver = $derived(session.snapshot.hasTag('over'));
  const isTuanzi = $derived(ruleSetOf(rules) === 'tuanzi');
  let boardView: Board | undefined = $state();
  let isPressed = $state(false);
  let listsKeys = $state(false);
  let lighting: Lighting | undefined = $state.raw();
  const isCoached = $derived(log.some(({ type }) => type === 'hint'));
  const hasCoachPanel = $derived(
    log.length > 0 || origin.kind === 'daily' || origin.kind === 'challenge',
  );
  const canHint = $derived(session.isReady && session.snapshot.hasTag('live'));
  const mood = $derived(isWon ? 'joyful' : isOver ? 'crying' : isPressed ? 'tense' : 'puzzled');

  // The mark goes once the first cell is open.
  const start = $derived(openedCount(board) === 0 && !isOver ? dealing.start : null);
  const noteOf = $derived.by(() => {
    const [marked, spoken] = [start, boardText[preferences.language].start];
    const lit = lighting?.noteOf;
    return (cell: number) =>
      lit?.(cell) ?? (cell === marked ? { isStart: true, spoken } : undefined);
  });

  const gradeLine = (grade: ProofGrade): string => {
    const { graded, grades } = dealingText[preferences.language];
    return graded(grades[grade]);
  };

  const goal = $derived.by(() => {
    if (isTuanzi && !isOver) return t.goals.tuanzi;
    if (isCoached || !session.isReady) return '';
    if (dealing.grade && session.state === 'playing') return gradeLine(dealing.grade);
    if (session.state !== 'idle') return '';
    if (board.layout) return start === null ? t.goals.given : t.goals.marked;
    if (cellCount(board) > cellCount(PRESETS.tuanzi)) return '';
    return rules.noGuess ? t.goals.noGuess : t.goals.classic;
  });

  $effect(() => (session.isReady ? giveFeedback(session.gameActor) : undefined));

  const focusBoard = (): void => void tick().then(() => boardView?.focus());

  const light = (next: Lighting | undefined): void => void (lighting = next);

  function askHint({ timeStamp: at }: Event): void {
    session.hintActor.send({ type: 'ask', at });
  }

  function togglePause({ timeStamp: at }: Event): void {
    if (paused) focusBoard();
    send({ type: paused ? 'resume' : 'pause', at });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (event.repeat || !session.isReady) return;
    if (key === 'n' || key === 'f2') {
      session.newGame();
      focusBoard();
    } else if (key === 'p') togglePause(event);
    else if (key === 'h') askHint(event);
    else if (key === '?') listsKeys = true;
    else if (key === 't') {
      const now = timeAt(session.game, event.timeStamp);
      announce((speech) => speech.clock(now, minesLeft(board, rules)));
    } else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#snippet cover()}<PauseCover onresume={togglePause} />{/snippet}

<div class={['play', { tuanzi: isTuanzi, coached: isCoached }]}>
  <GamePicker />
  <div class="table card">
    <Readouts
      minesLeft={minesLeft(board, rules)}
      best={best.time}
      time={clock.time}
      {mood}
      onnew={() => session.newGame()}
    >
      <button
        class="quiet"
        aria-label={t.pause}
        title={t.pause}
        disabled={!session.snapshot.can({ type: 'pause', at: 0 })}
        onclick={togglePause}
      >
        <Icon name="pause" />
      </button>
      <button
        class="quiet"
        aria-label={t.hint}
        title={t.hint}
        disabled={!canHint}
        onclick={askHint}
      >
        <Icon name="hint" /><span class="label">{t.hint}</span>
      </button>
    </Readouts>
    <Room>
      {#snippet children(room)}
        {#if room && session.isReady}
          <Board
            round={id}
            size={board}
            {cells}
            {room}
            lastCell={log.findLast(isMove)?.cell}
            spotlight={lighting?.spotlight ?? start}
            {noteOf}
            onpoint={(...sample) => session.point(...sample)}
            cover={paused ? cover : undefined}
            onmove={isOver ? undefined : send}
            onpress={(pressed) => (isPressed = pressed)}
            bind:this={boardView}
          />
        {:else}
          <div class="placeholder"><Opening /></div>
        {/if}
      {/snippet}
    </Room>
  </div>
  <div class="under">
    {#if !import.meta.env.SSR && hasCoachPanel}
      <OnDemand
        load={() => import('./CoachPanel.svelte')}
        props={{
          isNewBest: best.isNew,
          isCoached,
          onlight: light,
          onresume: focusBoard,
        }}
      />
    {/if}
    <Dealing />
    <LeftGame />
    {#if goal}<p
        class={[
          'muted',
          { spare: !isTuanzi && cellCount(board) > cellCount(PRESETS.intermediate) },
        ]}
      >
        {goal}
      </p>{/if}
  </div>
  {#if !isOver}<TapSwitch />{/if}
</div>

{#if listsKeys}<KeyList onclose={() => (listsKeys = false)} />{/if}
