<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Lesson } from '#lib/coach/lesson-names.ts';
  import { argumentMarks, hintMarks } from '#lib/coach/marks.ts';
  import { afterMove, type Move } from '#lib/core/board.ts';
  import { canOpen } from '#lib/core/cell.ts';
  import { makeRules } from '#lib/core/rules.ts';
  import { randomId } from '#lib/machine/beginning.ts';
  import { hintLines } from '#lib/text/coach/hints.ts';
  import { lessonText } from '#lib/text/coach/lessons.ts';
  import { explain } from '#lib/text/coach/reasons.ts';
  import { chanceLabel } from '#lib/text/numbers.ts';
  import { playText } from '#lib/text/play.ts';
  import Board from '../board/Board.svelte';
  import Room from '../board/Room.svelte';
  import { useAnswer } from '../coach/answer.svelte.ts';
  import Explanation from '../coach/Explanation.svelte';
  import { present, withOdds } from '../coach/presentation.ts';
  import TapSwitch from '../play/TapSwitch.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';

  interface Props {
    lesson: Lesson;
    onsolved: () => void;
    /** The way on, once the position is solved. */
    children: Snippet;
  }

  const { lesson, onsolved, children: onward }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(lessonText[language]);
  let seed = $state(randomId());
  let tried: Move | undefined = $state.raw();
  let showsAnswer = $state(false);

  const asked = useAnswer('exercise', () => ({ lesson, seed }));
  const exercise = $derived(asked.value);
  const isRight = $derived(
    tried?.type === exercise?.type && exercise?.answers.includes(tried?.cell ?? -1) === true,
  );
  const isGuess = $derived(lesson === 'guessing');
  const proof = useAnswer('proof', () =>
    exercise && tried && isRight && !isGuess && tried.type !== 'chord'
      ? { position: exercise.board, cell: tried.cell }
      : undefined,
  );

  // An opened cell would spoil the picture that the explanation describes.
  const cells = $derived(
    exercise && tried && isRight && tried.type !== 'reveal'
      ? afterMove(exercise.board, tried, makeRules('classic')).cells
      : exercise?.board.cells,
  );

  const shown = $derived.by(() => {
    if (!exercise) return undefined;
    const { board, type, chances, solution } = exercise;
    const task = t.tasks[isGuess ? 'guess' : type];
    if (showsAnswer && !isRight) {
      return present(
        board,
        language,
        (at) => hintLines(solution, 3, language, at),
        hintMarks(solution, 3),
      );
    }
    if (!tried) return present(board, language, () => [task]);
    const risk = chanceLabel(chances[tried.cell]);
    if (!isRight) {
      const miss =
        tried.type !== type
          ? t.wrongMove[type]
          : type === 'chord'
            ? t.wrongChord
            : t.wrongCell(risk);
      return present(board, language, () => [miss, task]);
    }
    const argument = proof.value ?? undefined;
    return present(
      board,
      language,
      (at) => [
        isGuess ? t.goodGuess(risk) : t.right,
        ...(argument ? explain(argument, language, at) : []),
      ],
      isGuess ? [[tried.cell, 'guess']] : argumentMarks(argument),
    );
  });

  const noteOf = $derived(
    exercise && isGuess && (isRight || showsAnswer)
      ? withOdds(shown?.noteOf, exercise.board.cells, exercise.chances, language)
      : shown?.noteOf,
  );

  function answer(move: Move): void {
    if (
      isRight ||
      !exercise ||
      (move.type !== 'chord' && !canOpen(exercise.board.cells[move.cell]))
    )
      return;
    tried = move;
    if (isRight) onsolved();
  }

  function another(): void {
    seed = randomId();
    tried = undefined;
    showsAnswer = false;
  }
</script>

<div class="stage">
  <Room>
    {#snippet children(room)}
      {#if room && exercise && cells}
        <Board size={exercise.board} {cells} {room} {noteOf} onmove={answer} />
        <p class="muted centred">
          {playText[language].minesLeft}
          {exercise.board.mines - exercise.board.flags}
        </p>
      {/if}
    {/snippet}
  </Room>
</div>
<div class="centred feedback"><Explanation lines={shown?.lines ?? []} isPraise={isRight} /></div>
<div class="row centred">
  {#if !isRight}<button onclick={() => (showsAnswer = true)}>{t.answer}</button>{/if}
  <button onclick={another}>{t.another}</button>
  {#if isRight}{@render onward()}{/if}
</div>
{#if preferences.settings.tapFlags}<div class="row centred"><TapSwitch /></div>{/if}

<style>
  .stage {
    --room-width: min(100vw - 64px, 350px);
    --room-height: 250px;
    min-height: calc(var(--room-width) * 5 / 7 + 1.6rem);
  }

  p {
    margin: 0.25rem 0 0;
  }

  .feedback {
    min-height: 3rem;
    margin: 0.25rem 0 0.5rem;
  }
</style>
