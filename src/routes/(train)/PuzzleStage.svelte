<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { movesOf } from '#lib/training/puzzles/puzzle.ts';
  import { cellsShowing, FLAG } from '#lib/core/cell.ts';
  import { NO_CELL } from '#lib/core/grid.ts';
  import type { MoveEvent } from '#lib/machine/game-events.ts';
  import type { PuzzleActor } from '#lib/machine/puzzle.ts';
  import { puzzleText } from '#lib/text/coach/puzzles.ts';
  import { controlsText } from '#lib/text/controls.ts';
  import { playText } from '#lib/text/play.ts';
  import Board from '#lib/ui/board/Board.svelte';
  import Room from '#lib/ui/board/Room.svelte';
  import Failure from '#lib/ui/kit/Failure.svelte';
  import Explanation from '#lib/ui/coach/Explanation.svelte';
  import { oddsLegend, withOdds } from '#lib/ui/coach/odds.ts';
  import { briefView, cellsAt, puzzleView } from '#lib/ui/coach/puzzle-view.ts';
  import Stepper from '#lib/ui/coach/Stepper.svelte';
  import { useTelling } from '#lib/ui/coach/telling.svelte.ts';

  interface Props {
    actor: PuzzleActor;
    /** The first row: a `TaskBar`. */
    bar: Snippet;
    /** What stands before the task. */
    heading?: Snippet;
    buttons?: Snippet;
    /** For a race: says only whether the answer was right, and lights the one that was. */
    isBrief?: boolean;
    /** Further words, after the explanation. */
    children?: Snippet;
  }

  const props: Props = $props();
  const { bar, heading, buttons, isBrief = false, children: more } = $derived(props);
  const actor = untrack(() => props.actor);
  const snapshot = useSnapshot(actor);
  const { language, settings } = $derived(preferences);
  const t = $derived(puzzleText[language]);
  const { puzzle, attempt, number, played } = $derived(snapshot.current.context);
  const isRight = $derived(snapshot.current.matches({ posed: 'right' }));
  const moves = $derived(played + movesOf(puzzle).length);
  const kind = $derived(puzzle?.solution.kind === 'guess' ? 'guess' : (puzzle?.type ?? 'reveal'));
  const key = $derived(
    controlsText[language].keyName(settings[kind === 'flag' ? 'flagKey' : 'digKey']),
  );
  const task = $derived(preferences.isTouchOnly ? t.touchTasks[kind] : t.tasks[kind](key));
  const view = $derived((isBrief ? briefView : puzzleView)(snapshot.current, language, task));
  const telling = useTelling(
    () => puzzle?.board ?? { width: 0, height: 0 },
    () => view?.scenes ?? [],
  );
  const { shown } = $derived(telling);
  const cells = $derived(view && cellsAt(view, telling.step));
  /** The words only spell out the task above the board. */
  const isUntouched = $derived(
    snapshot.current.matches({ posed: { open: 'asking' } }) && !attempt && played === 0,
  );
  let lastCell = $state(NO_CELL);
  let board: Board | undefined = $state();

  /** Gives the board the focus, once it shows. */
  export const focus = (): void =>
    void tick()
      .then(tick)
      .then(() => board?.focus());

  function answer(move: MoveEvent): void {
    lastCell = move.cell;
    actor.send({ type: 'answer', move });
  }

  // All that the eye takes in beside the board is said before the task.
  $effect(
    () =>
      actor.on('posed', (posed) => {
        const { mines = 0, flags = 0 } = actor.getSnapshot().context.puzzle?.board ?? {};
        lastCell = NO_CELL;
        tell(() => t.minesLeft(mines - flags));
        if (posed.number > 0) focus();
      }).unsubscribe,
  );
</script>

<!-- The words have a room of their own, so that nothing moves as they grow. -->
<div class="puzzle">
  <div class="bar">{@render bar()}</div>
  <div class="lead">
    {@render heading?.()}
    <p class="task">{puzzle ? t.headlines[kind] : ''}</p>
  </div>
  <div class="stage">
    <div class="place">
      <Room>
        {#snippet children(room)}
          {#if room && puzzle && view && cells}
            <Board
              round={String(number)}
              size={puzzle.board}
              {cells}
              {room}
              {lastCell}
              spotlight={shown?.spotlight}
              noteOf={view.odds ? withOdds(shown?.noteOf, view.odds, language) : shown?.noteOf}
              onmove={answer}
              bind:this={board}
            />
          {/if}
        {/snippet}
      </Room>
    </div>
    <p class="muted centred figures-line">
      {#if puzzle && cells}
        <span>
          {playText[language].minesLeft}
          <b data-testid="mines-left">{puzzle.board.mines - cellsShowing(cells, FLAG).length}</b>
        </span>
        {#if moves > 1}<span>{t.move(played + 1, moves)}</span>{/if}
      {/if}
    </p>
  </div>
  <div class="buttons">{@render buttons?.()}</div>
  <div class="side">
    <div class={['told', { filled: !isUntouched && !isBrief, paged: telling.count > 1 }]}>
      <div class="steps">
        <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
      </div>
      <div class="words">
        <div
          class={{
            muted: isUntouched,
            unseen: isUntouched && kind === 'reveal',
          }}
        >
          <Explanation
            {shown}
            request={attempt ?? puzzle}
            isPraise={(isRight || (played > 0 && !attempt && !shown?.spotlight.length)) &&
              telling.step === 0}
          />
        </div>
        {#if view?.odds}<p class="muted">{oddsLegend(view.odds, language)}</p>{/if}
        {#if kind === 'chord' && !settings.leftChords}<p class="muted">{t.leftChordsOff}</p>{/if}
        {#if snapshot.current.hasTag('failed')}
          <Failure onretry={() => actor.send({ type: 'retry' })} />
        {/if}
        {@render more?.()}
      </div>
    </div>
  </div>
</div>

<style>
  /* A page may set --stage-shape, its boards' height over their width, and --stage-around, the
     height that all else needs on a phone. */
  .puzzle {
    --task-align: center;
    --room-width: min(100vw - 32px, 450px);
    --room-height: min(
      var(--room-width) * var(--stage-shape, 1),
      max(200px, 100dvh - var(--stage-around, 360px))
    );
    display: grid;
    grid-template:
      'bar' auto 'lead' 1fr 'stage' auto 'side' minmax(7rem, 2fr) 'buttons' auto /
      minmax(0, 1fr);
    height: calc(100dvh - var(--header));
    margin-bottom: calc(-1 * var(--space-xl));
  }

  .bar {
    grid-area: bar;
  }

  .lead {
    display: grid;
    grid-area: lead;
    align-content: end;
    padding-bottom: var(--space-s);
    text-align: var(--task-align);
  }

  p {
    margin: 0;
  }

  .task {
    min-height: 1.45em;
    font-size: var(--text-l);
    font-weight: 800;
  }

  .stage {
    grid-area: stage;
  }

  .place {
    display: grid;
    align-content: center;
    height: var(--room-height);
  }

  .figures-line {
    display: flex;
    align-items: center;
    gap: var(--space-xl);
    height: 2em;
  }

  .side {
    grid-area: side;
    contain: size;
  }

  .told {
    display: flex;
    flex-direction: column-reverse;
    max-height: 100%;
  }

  .told:not(.filled) {
    --words-align: var(--task-align);
    text-align: var(--task-align);
  }

  .filled {
    padding: var(--space-s) var(--space-m);
    border-radius: var(--radius);
    background: var(--proof-ground, var(--card));
  }

  /* The pager stays under the finger, however long a step's words are. */
  .paged {
    height: 100%;
  }

  .words {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    align-content: start;
    gap: var(--space-xs);
    min-height: 0;
    overflow: auto;
  }

  .steps {
    align-self: end;
  }

  /* The filled button is the one that goes on. */
  .steps :global(button.primary) {
    background: var(--soft);
    box-shadow: none;
    color: var(--accent);
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    gap: var(--space-s);
    padding: var(--space-s) 0 max(var(--space-l), env(safe-area-inset-bottom));
  }

  .buttons > :global(:not(.icon)) {
    flex: 1;
    padding: 0 var(--space-s);
  }

  /* The words stand beside the board, so that both are in view on a short screen. */
  @media (min-width: 560px) and (max-height: 500px), (min-width: 900px) {
    .puzzle {
      --task-align: start;
      --room-width: min(450px, 46vw, (100dvh - 44px) / var(--stage-shape, 1));
      --room-height: calc(var(--room-width) * var(--stage-shape, 1));
      grid-template:
        'stage bar' auto 'stage lead' auto 'stage side' minmax(5rem, 1fr) 'stage buttons' auto /
        var(--room-width) minmax(0, 1fr);
      column-gap: var(--space-xl);
    }

    .stage {
      align-self: center;
    }
  }

  @media (min-width: 900px) and (min-height: 501px) {
    .puzzle {
      --room-width: min(450px, (100dvh - 230px) / var(--stage-shape, 1));
      grid-template:
        'bar bar' 72px 'stage lead' auto 'stage side' minmax(11rem, 1fr) 'stage buttons' auto /
        var(--room-width) minmax(0, 1fr);
      --proof-ground: color-mix(in srgb, var(--well) 40%, var(--card));
      column-gap: calc(var(--space-xl) * 2);
      max-width: 60rem;
      height: auto;
      padding: var(--space-s) calc(var(--space-xl) * 1.5) var(--space-l);
      border-radius: var(--radius-l);
      background: var(--card);
      box-shadow: var(--shadow);
      margin: max(0px, 25dvh - 150px) auto 0;
    }

    .task {
      font-size: var(--text-xl);
    }

    .buttons {
      padding-bottom: 1.75rem;
    }
  }
</style>
