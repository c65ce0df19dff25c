<script lang="ts">
  import { Lightbulb, Pause } from 'lucide';
  import { tick } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { shellText } from '#lib/text/shell.ts';
  import { announce } from '#lib/app/announcer.svelte.ts';
  import { useBestTime } from './best-time.svelte.ts';
  import { giveFeedback } from '#lib/app/feedback.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { minesLeft, openedCount, shownCells } from '#lib/core/board.ts';
  import { EXPLODED, WRONG_FLAG } from '#lib/core/cell.ts';
  import { PRESETS } from '#lib/core/spec.ts';
  import { RACE_MARK } from '#lib/formats/play-link.ts';
  import { timeAt } from '#lib/machine/game-context.ts';
  import { isMove } from '#lib/record/record.ts';
  import { boardText } from '#lib/text/board.ts';
  import { playText } from '#lib/text/play.ts';
  import Board from '#lib/ui/board/Board.svelte';
  import Room from '#lib/ui/board/Room.svelte';
  import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import type { CourseHooks } from './course/aids.ts';
  import GamePicker from './GamePicker.svelte';
  import Goal from './Goal.svelte';
  import LeftGame from './LeftGame.svelte';
  import NoticeList from '#lib/ui/shell/NoticeList.svelte';
  import PauseCover from './PauseCover.svelte';
  import { obeyKey, type PlayCommands } from './keys.ts';
  import Readouts from './Readouts.svelte';
  import TapSwitch from '#lib/ui/board/TapSwitch.svelte';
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
  let awaitsBoard = $state(false);
  let listsKeys = $state(false);
  let lighting: Lighting | undefined = $state.raw();
  let course: CourseHooks | undefined = $state.raw();

  const mood = $derived.by(() => {
    if (isOver) return session.state === 'won' ? 'joyful' : 'crying';
    return isPressed ? 'tense' : board.moved ? 'puzzled' : 'welcoming';
  });
  const isCoached = $derived(!hint.current.matches('closed'));
  const hasSheet = $derived(isOver || isCoached);
  /** Larger than Intermediate: it wants all the room that there is. */
  const isLarge = $derived(Math.max(board.width, board.height) > PRESETS.intermediate.width);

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

  // The button that led here, such as Daily's, has gone. A link's board takes a moment to open.
  afterNavigate(({ type }) => (awaitsBoard = type === 'goto'));
  $effect(() => {
    if (!awaitsBoard || !boardView) return;
    awaitsBoard = false;
    if (!session.isPaused) focusBoard();
  });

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
</script>

<svelte:head><title>{name}</title></svelte:head>

<svelte:window
  onkeydown={(event) => session.isReady && obeyKey(event, preferences.settings, commands)}
/>

{#snippet cover()}<PauseCover onresume={commands.pause} />{/snippet}

<main data-state={session.state} class={{ immersive: isLarge }}>
  <h1 class="unseen">{name}</h1>
  <div class={['play', { sheet: hasSheet, over: isOver, large: isLarge }]}>
    {#if !import.meta.env.SSR && header.link?.startsWith(RACE_MARK)}
      <OnDemand load={() => import('./race/RaceBar.svelte')} props={{}} />
    {:else}
      <GamePicker />
    {/if}
    <div class="stage">
      <div class="table">
        <Readouts
          minesLeft={minesLeft(board, rules)}
          best={best.time}
          time={clock.time}
          {mood}
          isDisabled={!session.isReady}
          onnew={() => (course ? course.again() : session.newGame())}
        />
        <!-- Measured afresh as the layout changes, or the board would be built twice. -->
        {#key isLarge}<Room>
            {#snippet children(room)}
              {#if room && session.isReady}
                <Board
                  isMain
                  round={id}
                  request={hint.current.context.presses || undefined}
                  isPicture={session.state === 'won'}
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
                <div class="placeholder" role="status">
                  {#if !import.meta.env.SSR && session.app.hasTag('stalled')}<OnDemand
                      load={() => import('#lib/ui/shell/Opening.svelte')}
                      props={{}}
                    />{/if}
                </div>
              {/if}
            {/snippet}
          </Room>{/key}
      </div>
    </div>
    <section class="coach" aria-label={t.coach}>
      {#if !import.meta.env.SSR && log.length > 0}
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
    </section>
    <div class="foot">
      <div class="notes">
        <NoticeList />
        {#if !import.meta.env.SSR && rules.noGuess}<OnDemand
            load={() => import('./Dealing.svelte')}
            props={{ hasLine: !hasSheet }}
          />{/if}

        {#if !import.meta.env.SSR && origin.kind === 'course'}
          <OnDemand
            load={() => import('./course/CourseGame.svelte')}
            props={{ hasLine: !hasSheet, onhooks: (hooks) => (course = hooks) }}
          />
        {/if}
        {#if !import.meta.env.SSR && !isOver && ['challenge', 'practice'].includes(origin.kind)}
          <OnDemand load={() => import('./coach/GameLine.svelte')} props={{ isCoached }} />
        {/if}
        {#if session.isReady && !hasSheet}
          {#if !import.meta.env.SSR && preferences.settings.livePanel}
            <OnDemand load={() => import('./LivePanel.svelte')} props={{}} />
          {/if}
          <LeftGame />
          <Goal />
        {/if}
      </div>
      <div class="tools">
        {#if preferences.showsSwitch}<TapSwitch isDisabled={!session.isReady} />{/if}
        <button
          class="hint"
          disabled={!session.isReady || !session.snapshot.hasTag('live')}
          onclick={commands.hint}
        >
          <Icon icon={Lightbulb} />{t.hint}
        </button>
        <button
          class="quiet icon"
          aria-label={t.pause}
          title={t.pause}
          disabled={!session.snapshot.can({ type: 'pause', at: 0 })}
          onclick={commands.pause}
        >
          <Icon icon={Pause} />
        </button>
      </div>
    </div>
  </div>
</main>

{#if !import.meta.env.SSR && listsKeys}
  <OnDemand
    isDialog
    load={() => import('#lib/ui/shell/KeyList.svelte')}
    props={{ onclose: () => (listsKeys = false) }}
  />
{/if}
