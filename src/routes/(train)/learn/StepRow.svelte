<script lang="ts">
  import { BookOpen, Grid2x2 } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { LAST_BOARD, type CourseStep } from '#lib/training/course/steps.ts';
  import type { TrainingEntry } from '#lib/training/log.ts';
  import { ANSWERS_TO_LEARN, isStepDone, unaidedAnswers } from '#lib/training/course/progress.ts';
  import { boardSize, courseText, stepTitle } from '#lib/text/course.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import Pips from './Pips.svelte';
  import StepButton from '#lib/ui/coach/StepButton.svelte';

  interface Props {
    step: CourseStep;
    log: readonly TrainingEntry[];
    isNext: boolean;
  }

  const { step, log, isNext }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(courseText[language]);
  const isDone = $derived(isStepDone(log, step));
  const answers = $derived(step.kind === 'lesson' ? unaidedAnswers(log, step.name) : 0);
</script>

<li>
  <StepButton {step} look="quiet" isCurrent={isNext}>
    <span class={['mark', { done: isDone }]}>
      <Icon icon={step.kind === 'lesson' ? BookOpen : Grid2x2} />
    </span>
    <span class="words">
      {stepTitle(step, language)}
      <span class="muted">
        {step.kind === 'lesson' ? t.lesson : boardSize(step.name, language)}
        {#if step.name === LAST_BOARD}· {t.noHints}{/if}
      </span>
    </span>
    {#if isDone}
      <span class="tick" role="img" aria-label={t.isDone}>✓</span>
    {:else if answers > 0}
      <Pips
        filled={answers}
        count={ANSWERS_TO_LEARN}
        label={t.answers(answers, ANSWERS_TO_LEARN)}
      />
    {/if}
  </StepButton>
</li>

<style>
  li > :global(:is(a, button).quiet) {
    justify-content: start;
    gap: 0.6rem;
    width: 100%;
    padding: 0.35rem 0.5rem;
    font-size: 0.95rem;
    text-align: start;
  }

  li > :global(:is(a, button).quiet[aria-current]) {
    border-color: var(--accent);
    background: var(--well);
    font-weight: 700;
  }

  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border: 1px solid var(--line);
    border-radius: 50%;
  }

  .done {
    border-color: transparent;
    background: var(--fill);
    color: var(--on-fill);
  }

  .words {
    display: grid;
    flex: 1;
  }

  .muted {
    font-size: 0.8rem;
    font-weight: 400;
  }

  .tick {
    color: var(--good);
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
