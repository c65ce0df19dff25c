<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { usePuzzles } from '#lib/app/puzzles.ts';
  import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { type CourseStep, LESSONS, type Lesson } from '#lib/training/course/steps.ts';
  import type { TrainingEntry } from '#lib/training/log.ts';
  import { ask } from '#lib/platform/worker/client.ts';
  import {
    ANSWERS_TO_LEARN,
    isStepDone,
    stepAfter,
    unaidedAnswers,
  } from '#lib/training/course/progress.ts';
  import { randomId } from '#lib/record/record.ts';
  import { lessonText } from '#lib/text/coach/lessons.ts';
  import { puzzleText } from '#lib/text/coach/puzzles.ts';
  import { courseText } from '#lib/text/course.ts';
  import PuzzleStage from '../PuzzleStage.svelte';
  import Pips from './Pips.svelte';
  import StepButton from '#lib/ui/coach/StepButton.svelte';

  interface Props {
    lesson: Lesson;
    log: readonly TrainingEntry[];
    /** Whether the board takes the focus when its first position comes. */
    takesFocus: boolean;
  }

  const { lesson, log, takesFocus }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(courseText[language]);
  const [title, idea] = $derived(lessonText[language].lessons[lesson]);
  const step: CourseStep = $derived({ kind: 'lesson', name: lesson });
  const answered = $derived(unaidedAnswers(log, lesson));
  const isLearnt = $derived(isStepDone(log, step));
  const filled = $derived(isLearnt ? ANSWERS_TO_LEARN : answered);
  const next = $derived(stepAfter(log, step));

  const actor = usePuzzles((_, signal) =>
    ask(
      'lesson',
      untrack(() => ({ lesson, answered, seed: randomId() })),
      { signal },
    ),
  );
  const snapshot = useSnapshot(actor);
  const isSolved = $derived(snapshot.current.matches({ posed: 'right' }));
  let stage: PuzzleStage;

  /** It waits for the proof, so that it is heard after it. */
  const progress = $derived.by(() => {
    if (!isSolved || snapshot.current.hasTag('proving')) return '';
    if (isLearnt) return t.learnt;
    const isCounted = snapshot.current.context.result?.isRight;
    return isCounted ? t.counted(ANSWERS_TO_LEARN - answered) : t.notCounted;
  });

  $effect(() => {
    if (progress) tell(() => progress);
  });

  actor.on('posed', ({ number }) => {
    if (number > 0) return;
    tell((speech) => `${speech.sentence(title)} ${idea}`);
    if (takesFocus) stage.focus();
  });

  actor.on('settled', ({ isRight }) => isRight && training.add({ kind: 'lesson', lesson }));
  onMount(() => actor.send({ type: 'start', count: Infinity }));
</script>

<section class="card">
  <PuzzleStage {actor} --stage-shape={3 / 4} bind:this={stage}>
    {#snippet heading()}
      <div class="title">
        <h2>{LESSONS.indexOf(lesson) + 1}. {title}</h2>
        <Pips {filled} count={ANSWERS_TO_LEARN} label={t.answers(filled, ANSWERS_TO_LEARN)} />
      </div>
      <p>{idea}</p>
    {/snippet}
    {#snippet buttons()}
      <button
        class={{ primary: isSolved && !isLearnt }}
        onclick={() => actor.send({ type: 'next' })}
      >
        {lessonText[language].another}
      </button>
      {#if !isSolved}
        <button onclick={() => actor.send({ type: 'show' })}>{puzzleText[language].answer}</button>
      {:else if isLearnt && next}
        <StepButton step={next}>{next.kind === 'lesson' ? t.onward.lesson : t.playOne}</StepButton>
      {/if}
    {/snippet}
    {#if progress}<p class="progress" data-testid="lesson-progress">{progress}</p>{/if}
  </PuzzleStage>
</section>
<a class="button" href={resolve('/learn/')}>{t.course}</a>

<style>
  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem;
  }

  p {
    margin: 0;
    font-size: 0.94rem;
    line-height: 1.45;
  }

  .progress {
    font-weight: 600;
  }

  /* A bolder label would be wider, and shift the row under the pointer. */
  button.primary {
    font-weight: inherit;
  }
</style>
