<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { usePuzzles } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import type { Lesson } from '#lib/coach/lesson-names.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import { randomId } from '#lib/record/id.ts';
  import { lessonText } from '#lib/text/coach/lessons.ts';
  import { controlsText } from '#lib/text/controls.ts';
  import { playText } from '#lib/text/play.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import Explanation from '../coach/Explanation.svelte';
  import { oddsLegend, withOdds } from '../coach/odds.ts';
  import { puzzleView } from '../coach/puzzle-view.ts';
  import Stepper from '../coach/Stepper.svelte';
  import { useTelling } from '../coach/telling.svelte.ts';
  import Failure from '../kit/Failure.svelte';

  interface Props {
    lesson: Lesson;
    /** Whether the board takes the focus when its first position comes. */
    takesFocus: boolean;
    onsolved: () => void;
    /** The way on, once the position is solved. */
    children: Snippet;
  }

  const { lesson, takesFocus, onsolved, children: onward }: Props = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(lessonText[language]);
  const actor = usePuzzles((_, signal) => ask('lesson', { lesson, seed: randomId() }, { signal }));
  const snapshot = useSnapshot(actor);
  const { puzzle, attempt, number } = $derived(snapshot.current.context);
  const isRight = $derived(snapshot.current.matches({ posed: 'right' }));
  const kind = $derived(lesson === 'guessing' ? 'guess' : (puzzle?.type ?? 'reveal'));
  const key = $derived(
    controlsText[language].keyName(settings[kind === 'flag' ? 'flagKey' : 'digKey']),
  );
  const task = $derived(t.tasks[kind](key));
  const view = $derived(puzzleView(snapshot.current, language, { task }));
  const telling = useTelling(
    () => puzzle?.board ?? { width: 0, height: 0 },
    () => view?.scenes ?? [],
  );
  const { shown } = $derived(telling);

  let board: Board | undefined = $state();

  const focusBoard = (): void => void tick().then(() => board?.focus());

  // All that the eye takes in beside the board is said before the task.
  actor.on('posed', (posed) => {
    const [title, idea] = t.lessons[lesson];
    const { mines = 0, flags = 0 } = actor.getSnapshot().context.puzzle?.board ?? {};
    if (posed.number === 0) tell((speech) => `${speech.sentence(title)} ${idea}`);
    tell((speech) => speech.minesLeft(mines - flags));
  });

  $effect(() => {
    if (takesFocus && board && number === 0) focusBoard();
  });

  actor.on('solved', () => onsolved());
  onMount(() => actor.send({ type: 'start', count: Infinity }));
</script>

<div class="stage">
  <Room>
    {#snippet children(room)}
      {#if room && puzzle && view}
        <Board
          size={puzzle.board}
          cells={view.cells}
          {room}
          noteOf={view.odds ? withOdds(shown?.noteOf, view.odds, language) : shown?.noteOf}
          onmove={(move) => actor.send({ type: 'answer', move })}
          bind:this={board}
        />
        <p class="muted centred">
          {playText[language].minesLeft}
          {puzzle.board.mines - puzzle.board.flags}
        </p>
      {/if}
    {/snippet}
  </Room>
</div>
<div class="row buttons">
  <button onclick={() => actor.send({ type: 'next' })}>{t.another}</button>
  {#if isRight}
    {@render onward()}
  {:else}
    <button disabled={!puzzle} onclick={() => actor.send({ type: 'show' })}>{t.answer}</button>
  {/if}
</div>
<div class="feedback">
  <Stepper step={telling.step} count={telling.count} onstep={(to) => (telling.step = to)} />
  <Explanation {shown} request={attempt} isPraise={isRight && telling.step === 0} />
  {#if view?.odds}<p class="muted">{oddsLegend(view.odds, language)}</p>{/if}
  {#if lesson === 'chords' && !preferences.settings.leftChords}
    <p class="muted">{t.leftChordsOff}</p>
  {/if}
  {#if snapshot.current.hasTag('failed')}<Failure
      onretry={() => actor.send({ type: 'retry' })}
    />{/if}
</div>

<style>
  .stage {
    --room-width: min(100vw - 52px, 350px);
    --room-height: clamp(170px, 32dvh, 250px);
    grid-area: stage;
    min-height: calc(min(var(--room-width) * 5 / 7, var(--room-height)) + 1.6rem);
  }

  p {
    margin: 0.25rem 0 0;
  }

  .feedback {
    display: grid;
    grid-area: feedback;
    align-content: start;
    gap: 0.25rem;
    min-height: 3rem;
  }

  .buttons {
    grid-area: buttons;
  }

  @media (min-width: 700px) {
    .stage {
      --room-height: 250px;
      width: 350px;
    }
  }
</style>
