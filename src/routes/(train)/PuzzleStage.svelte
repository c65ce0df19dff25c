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
    /** What stands before the board, or beside it on a wide screen. */
    heading: Snippet;
    buttons?: Snippet;
    /** For a race: says only whether the answer was right, and lights the one that was. */
    isBrief?: boolean;
    /** Further words, after the explanation. */
    children?: Snippet;
  }

  const props: Props = $props();
  const { heading, buttons, isBrief = false, children: more } = $derived(props);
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
        tell((speech) => speech.minesLeft(mines - flags));
        if (posed.number > 0) focus();
      }).unsubscribe,
  );
</script>

<!-- The words come last, so that nothing moves as they grow. -->
<div class="puzzle">
  <div class="heading-area">{@render heading()}</div>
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
  <div class="buttons">
    {@render buttons?.()}
    <div class="steps">
      <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
    </div>
  </div>
  <div class="words">
    <Explanation
      {shown}
      request={attempt ?? puzzle}
      isPraise={(isRight || (played > 0 && !attempt && !shown?.spotlight.length)) &&
        telling.step === 0}
    />
    {#if view?.odds}<p class="muted">{oddsLegend(view.odds, language)}</p>{/if}
    {#if kind === 'chord' && !settings.leftChords}<p class="muted">{t.leftChordsOff}</p>{/if}
    {#if snapshot.current.hasTag('failed')}
      <Failure onretry={() => actor.send({ type: 'retry' })} />
    {/if}
    {@render more?.()}
  </div>
</div>

<style>
  /* A page whose boards are not square sets --stage-shape, their height over their width. */
  .puzzle {
    --room-width: min(100vw - 52px, 378px);
    --room-height: min(var(--room-width) * var(--stage-shape, 1), max(220px, 100dvh - 500px));
    display: grid;
    grid-template: 'heading' 'stage' 'buttons' 'words' / minmax(0, 1fr);
    gap: 0.4rem 1.5rem;
  }

  .heading-area {
    grid-area: heading;
  }

  .stage {
    grid-area: stage;
  }

  .place {
    display: grid;
    align-content: center;
    height: var(--room-height);
  }

  p {
    margin: 0.2rem 0 0;
  }

  .figures-line {
    display: flex;
    gap: 1.2rem;
    height: 1.5em;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    grid-area: buttons;
    gap: 0.3rem;
  }

  .buttons > :global(:is(button, .button)) {
    padding: 0 0.6rem;
  }

  .steps {
    margin-left: auto;
  }

  .words {
    display: grid;
    grid-area: words;
    align-content: start;
    gap: 0.25rem;
    min-height: 6rem;
  }

  /* The words stand beside the board, so that both are in view on a short screen. */
  @media (min-width: 700px) {
    .puzzle {
      --room-width: min(378px, max(230px, (100dvh - 130px) / var(--stage-shape, 1)));
      --room-height: calc(var(--room-width) * var(--stage-shape, 1));
      grid-template:
        'stage heading' auto 'stage buttons' auto 'stage words' 1fr /
        var(--room-width) minmax(0, 1fr);
    }
  }
</style>
