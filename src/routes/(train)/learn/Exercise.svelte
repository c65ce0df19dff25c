<script lang="ts">
  import { onMount, untrack } from 'svelte';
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
  import Pips from '../Pips.svelte';
  import TaskBar from '../TaskBar.svelte';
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

<PuzzleStage {actor} --stage-shape={3 / 4} --stage-around="440px" bind:this={stage}>
  {#snippet bar()}
    <TaskBar to="/learn/" label={t.leave}>
      <Pips
        outcomes={Array.from({ length: filled }, () => true)}
        count={ANSWERS_TO_LEARN}
        current={isSolved ? undefined : filled}
        label={t.answers(filled, ANSWERS_TO_LEARN)}
      />
    </TaskBar>
  {/snippet}
  {#snippet heading()}
    <div class="card featured idea">
      <h2 class="eyebrow">{LESSONS.indexOf(lesson) + 1}. {title}</h2>
      <p>{idea}</p>
    </div>
  {/snippet}
  {#snippet buttons()}
    <button
      class={['large', { primary: isSolved && !(isLearnt && next) }]}
      onclick={() => actor.send({ type: 'next' })}
    >
      {lessonText[language].another}
    </button>
    {#if !isSolved}
      <button class="large" onclick={() => actor.send({ type: 'show' })}>
        {puzzleText[language].answer}
      </button>
    {:else if isLearnt && next}
      <StepButton step={next} look="primary large">
        {next.kind === 'lesson' ? t.onward.lesson : t.playOne}
      </StepButton>
    {/if}
  {/snippet}
  {#if progress}<p><b data-testid="lesson-progress">{progress}</b></p>{/if}
</PuzzleStage>

<style>
  .idea {
    margin-bottom: clamp(var(--space-xs), 4dvh - 12px, var(--space-l));
    padding: var(--space-m) var(--space-l);
    text-align: start;
  }

  p {
    margin: 0;
    line-height: 1.35;
  }

  @media (max-height: 700px) {
    .idea {
      padding-block: var(--space-s);
      font-size: var(--text-s);
    }
  }
</style>
