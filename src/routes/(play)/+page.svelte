<script lang="ts">
  import { tick } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { dropParams } from '#lib/app/address.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { announce } from '#lib/app/announcer.svelte.ts';
  import { useBestTime } from './best-time.svelte.ts';
  import { giveFeedback } from './feedback.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { minesLeft, openedCount, shownCells } from '#lib/core/board.ts';
  import { EXPLODED, WRONG_FLAG } from '#lib/core/cell.ts';
  import { ruleSetOf } from '#lib/core/rules.ts';
  import { timeAt } from '#lib/machine/game-context.ts';
  import { ORIGINS } from '#lib/record/origins.ts';
  import { isMove } from '#lib/record/record.ts';
  import { boardText } from '#lib/text/board.ts';
  import { playText } from '#lib/text/play.ts';
  import Board from '#lib/ui/board/Board.svelte';
  import Room from '#lib/ui/board/Room.svelte';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import type { CourseHooks } from './course/aids.ts';
  import DailyNudge from './DailyNudge.svelte';
  import Dealing from './Dealing.svelte';
  import GamePicker from './GamePicker.svelte';
  import Goal from './Goal.svelte';
  import LeftGame from './LeftGame.svelte';
  import Opening from '#lib/ui/shell/Opening.svelte';
  import PauseCover from './PauseCover.svelte';
  import { obeyKey, type PlayCommands } from './keys.ts';
  import Readouts from './Readouts.svelte';
  import TapSwitch from './TapSwitch.svelte';
  import './play.css';

  const session = useSession();
  const { send } = session.gameActor;
  const best = useBestTime(session);
  const hint = useSnapshot(session.hintActor);
  const t = $derived(playText[preferences.language]);
  const name = $derived(shellText[preferences.language].name);
  const { board, log, header, dealing, clock } = $derived(session.game);
  const { id, rules, origin } = $derived(header);
  const cells = $derived(shownCells(board, rules));
  const isOver = $derived(session.snapshot.hasTag('over'));
  let boardView: Board | undefined = $state();
  let isPressed = $state(false);
  let isInspecting = $state(false);
  let listsKeys = $state(false);
  let lighting: Lighting | undefined = $state.raw();
  let course: CourseHooks | undefined = $state.raw();

  const mood = $derived(
    session.state === 'won' ? 'joyful' : isOver ? 'crying' : isPressed ? 'tense' : 'puzzled',
  );
  const isCoached = $derived(!hint.current.matches('closed'));
  const hasOwnLine = $derived(['daily', 'challenge', 'practice', 'course'].includes(origin.kind));
  /** The lines that must be seen, and so take room from the board for the whole game. */
  const lines = $derived(
    [
      origin.kind === 'challenge' || origin.kind === 'practice',
      ruleSetOf(rules) === 'tuanzi' ||
        (!ORIGINS[origin.kind].isDealtForPlayer && origin.kind !== 'practice'),
      preferences.settings.livePanel,
      origin.kind === 'course',
      session.app.context.left,
    ].filter(Boolean).length,
  );
  const coachRoom = $derived(isOver || isCoached ? 'sheet' : lines > 0 ? 'line' : 'none');

  // The mark goes once the first cell is open.
  const start = $derived(openedCount(board) === 0 && !isOver ? dealing.start : null);
  const noteOf = $derived.by(() => {
    const [marked, spoken] = [start, boardText[preferences.language].start];
    const [lit, aided] = [lighting?.noteOf, course?.noteOf];
    return (cell: number) =>
      lit?.(cell) ?? (cell === marked ? { isStart: true, spoken } : aided?.(cell));
  });
  const spotlight = $derived.by(() => {
    if (lighting?.spotlight.length) return lighting.spotlight;
    if (session.state !== 'lost') return start === null ? [] : [start];
    return [cells.indexOf(board.exploded ? EXPLODED : WRONG_FLAG)];
  });

  $effect(() => (session.isReady ? giveFeedback(session.gameActor) : undefined));

  const focusBoard = (): void => void tick().then(() => boardView?.focus());

  const commands: PlayCommands = {
    newGame(size) {
      if (course && !size) course.again();
      else session.newGame(size && { board: size });
      focusBoard();
    },
    pause({ timeStamp: at }) {
      if (session.isPaused) focusBoard();
      send({ type: session.isPaused ? 'resume' : 'pause', at });
    },
    hint: ({ timeStamp: at }) => session.hintActor.send({ type: 'ask', at }),
    listKeys: () => (listsKeys = true),
    readClock({ timeStamp }) {
      const now = timeAt(session.game, timeStamp);
      announce((speech) => speech.clock(now, minesLeft(board, rules)));
    },
  };

  afterNavigate(() => (isInspecting = new URL(location.href).searchParams.has('inspect')));

  function stopInspecting(): void {
    isInspecting = false;
    dropParams(['inspect']);
  }
</script>

<svelte:head><title>{name}</title></svelte:head>

<svelte:window
  onkeydown={(event) => session.isReady && obeyKey(event, preferences.settings, commands)}
/>

{#snippet cover()}<PauseCover onresume={commands.pause} />{/snippet}

<main data-state={session.state} class={{ inspecting: isInspecting }}>
  <h1 class="unseen">{name}</h1>
  <div class={['play', coachRoom, { over: isOver }]} style:--lines={lines}>
    <GamePicker />
    <div class="table card">
      <Readouts
        minesLeft={minesLeft(board, rules)}
        best={best.time}
        time={clock.time}
        {mood}
        onnew={() => (course ? course.again() : session.newGame())}
      />
      <Room>
        {#snippet children(room)}
          {#if room && session.isReady}
            <Board
              isMain
              round={id}
              size={board}
              {cells}
              {room}
              lastCell={log.findLast(isMove)?.cell}
              {spotlight}
              {noteOf}
              tapFlags={preferences.tapFlags}
              onpoint={(...sample) => session.point(...sample)}
              cover={session.isPaused ? cover : undefined}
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
    <div class="tools">
      {#if preferences.showsSwitch}<TapSwitch />{/if}
      <button
        class="pause"
        aria-label={t.pause}
        title={t.pause}
        disabled={!session.snapshot.can({ type: 'pause', at: 0 })}
        onclick={commands.pause}
      >
        <Icon name="pause" />
      </button>
      <button
        class="hint"
        disabled={!session.isReady || !session.snapshot.hasTag('live')}
        onclick={commands.hint}
      >
        <Icon name="hint" />{t.hint}
      </button>
    </div>
    <section class="coach" aria-label={t.coach}>
      {#if !import.meta.env.SSR && (log.length > 0 || hasOwnLine)}
        <OnDemand
          load={() => import('./coach/CoachPanel.svelte')}
          props={{
            isNewBest: best.isNew,
            isCoached,
            onlight: (next) => (lighting = next),
            onresume: focusBoard,
          }}
        />
      {/if}
      {#if !import.meta.env.SSR && origin.kind === 'course'}
        <OnDemand
          load={() => import('./course/CourseGame.svelte')}
          props={{ hasLine: coachRoom !== 'sheet', onhooks: (hooks) => (course = hooks) }}
        />
      {/if}
      {#if session.isReady && coachRoom !== 'sheet'}
        {#if !import.meta.env.SSR && preferences.settings.livePanel}<OnDemand
            load={() => import('./LivePanel.svelte')}
            props={{}}
          />{/if}
        <Goal />
        <LeftGame />
      {/if}
      {#if session.isReady && !hasOwnLine}
        <DailyNudge isShown={!board.moved && !session.app.context.left && coachRoom !== 'sheet'} />
      {/if}
    </section>
    <Dealing />
  </div>
  {#if !import.meta.env.SSR && isInspecting}
    <OnDemand
      load={() => import('./inspector/Inspector.svelte')}
      props={{ root: session.appActor, onclose: stopInspecting }}
    />
  {/if}
</main>

{#if !import.meta.env.SSR && listsKeys}
  <OnDemand
    load={() => import('#lib/ui/shell/KeyList.svelte')}
    props={{ onclose: () => (listsKeys = false) }}
  />
{/if}

<style>
  /* The panel's heading shows under the game, so that it is seen to have opened. */
  .inspecting {
    --below: 56px;
  }

  @media (min-width: 1200px) {
    .inspecting {
      --below: 0px;
      --aside: 440px;
      --coach-column: 250px;
      display: grid;
      grid-template-columns: minmax(0, 1fr) var(--aside);
      align-items: start;
    }
  }
</style>
