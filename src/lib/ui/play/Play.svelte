<script lang="ts">
  import { tick } from 'svelte';
  import { minesLeft, openedCount, shownCells } from '#lib/core/board.ts';
  import { cellCount } from '#lib/core/grid.ts';
  import { ruleSetOf } from '#lib/core/rules.ts';
  import { PRESETS } from '#lib/core/spec.ts';
  import { timeAt } from '#lib/machine/game-context.ts';
  import { isMove } from '#lib/record/record.ts';
  import { boardText } from '#lib/text/board.ts';
  import { playText } from '#lib/text/play.ts';
  import type { Lighting } from '../board/aria-grid.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import { announce } from '../shell/announcer.svelte.ts';
  import Icon from '../shell/Icon.svelte';
  import OnDemand from '../shell/OnDemand.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { useSession } from '../shell/session.svelte.ts';
  import { shortcutOf } from '../shell/shortcut.ts';
  import { useBestTime } from './best-time.svelte.ts';
  import { giveFeedback } from './feedback.ts';
  import GamePicker from './GamePicker.svelte';
  import PauseCover from './PauseCover.svelte';
  import Readouts from './Readouts.svelte';
  import TapSwitch from './TapSwitch.svelte';
  import './play.css';

  const session = useSession();
  const { send } = session.actor;
  const best = useBestTime(session);
  const t = $derived(playText[preferences.language]);
  const { id, board, rules, log, time, origin } = $derived(session.game);
  const cells = $derived(shownCells(board, rules));
  const paused = $derived(session.isPaused);
  const isWon = $derived(session.state === 'won');
  const isOver = $derived(isWon || session.state === 'lost');
  const isTuanzi = $derived(ruleSetOf(rules) === 'tuanzi');
  let boardView: Board | undefined = $state();
  let isPressed = $state(false);
  let listsKeys = $state(false);
  let lighting: Lighting | undefined = $state.raw();
  /** A move makes a new board, and so starts the hints afresh. */
  let hinted = $state.raw({ id: '', board: session.game.board, presses: 0 });
  const presses = $derived(
    !id || hinted.id !== id ? null : hinted.board === board ? hinted.presses : 0,
  );
  const needsCompanion = $derived(log.length > 0 || rules.noGuess || origin.kind === 'challenge');
  const canHint = $derived(
    session.snapshot.matches({ playing: 'running' }) || session.snapshot.matches({ idle: 'ready' }),
  );
  const mood = $derived(isWon ? 'joyful' : isOver ? 'crying' : isPressed ? 'tense' : 'puzzled');

  // The mark goes once the first cell is open.
  const start = $derived(openedCount(board) === 0 && !isOver ? session.game.start : null);
  const noteOf = $derived.by(() => {
    const [marked, spoken] = [start, boardText[preferences.language].start];
    const lit = lighting?.noteOf;
    return (cell: number) =>
      lit?.(cell) ?? (cell === marked ? { isStart: true, spoken } : undefined);
  });

  const goal = $derived.by(() => {
    if (isTuanzi && !isOver) return t.goals.tuanzi;
    if (session.state !== 'idle' || presses) return '';
    if (board.layout) return start === null ? t.goals.given : t.goals.marked;
    if (cellCount(board) > cellCount(PRESETS.tuanzi)) return '';
    return rules.noGuess ? t.goals.noGuess : t.goals.classic;
  });

  $effect(() => giveFeedback(session.actor));

  const focusBoard = (): void => void tick().then(() => boardView?.focus());

  const light = (next: Lighting | undefined): void => void (lighting = next);

  function askHint({ timeStamp: at }: Event): void {
    if (!canHint) return;
    if (!presses) send({ type: 'hint', at });
    hinted = { id, board, presses: (presses ?? 0) + 1 };
  }

  function togglePause({ timeStamp: at }: Event): void {
    if (paused) focusBoard();
    send({ type: paused ? 'resume' : 'pause', at });
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event);
    if (event.repeat) return;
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

<div class={['play', { tuanzi: isTuanzi }]}>
  <GamePicker />
  <div class="table card">
    <Readouts
      minesLeft={minesLeft(board, rules)}
      best={best.time}
      {time}
      {mood}
      onnew={() => session.newGame()}
    >
      <button
        class="quiet"
        aria-label={t.pause}
        title={t.pause}
        disabled={session.state !== 'playing' || paused}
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
            size={board}
            {cells}
            {room}
            lastCell={log.findLast(isMove)?.cell}
            spotlight={lighting?.spotlight ?? start}
            {noteOf}
            onpoint={(...sample) => session.saver.point(...sample)}
            cover={paused ? cover : undefined}
            onmove={isOver ? undefined : send}
            onpress={(pressed) => (isPressed = pressed)}
            bind:this={boardView}
          />
        {:else}
          <div class="placeholder"></div>
        {/if}
      {/snippet}
    </Room>
  </div>
  <div class="below">
    {#if !import.meta.env.SSR && needsCompanion}
      <OnDemand
        load={() => import('./Companion.svelte')}
        props={{
          isNewBest: best.isNew,
          presses,
          onhint: askHint,
          onlight: light,
          onresume: focusBoard,
        }}
      />
    {/if}
    {#if goal}<p class="muted">{goal}</p>{/if}
  </div>
  {#if !isOver}<TapSwitch />{/if}
</div>

{#if !import.meta.env.SSR && listsKeys}
  <OnDemand
    load={() => import('../help/KeyList.svelte')}
    props={{ onclose: () => (listsKeys = false) }}
  />
{/if}
