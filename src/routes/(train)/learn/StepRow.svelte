<script lang="ts">
  import { BookOpen, Check, Grid2x2 } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { LAST_BOARD, type CourseStep } from '#lib/training/course/steps.ts';
  import type { TrainingEntry } from '#lib/training/log.ts';
  import { ANSWERS_TO_LEARN, isStepDone, unaidedAnswers } from '#lib/training/course/progress.ts';
  import { boardSize, courseText, stepTitle } from '#lib/text/course.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import Pips from '../Pips.svelte';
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

<li class={{ done: isDone, next: isNext }}>
  <StepButton {step} look="quiet" isCurrent={isNext}>
    <span class="words">
      {stepTitle(step, language)}
      {#if step.kind === 'board'}
        <span class="muted">
          {boardSize(step.name, language)}
          {#if step.name === LAST_BOARD}· {t.noHints}{/if}
        </span>
      {:else if answers > 0 && !isDone}
        <span class="answers">
          <Pips
            outcomes={Array.from({ length: answers }, () => true)}
            count={ANSWERS_TO_LEARN}
            label={t.answers(answers, ANSWERS_TO_LEARN)}
          />
        </span>
      {/if}
    </span>
    {#if isDone}
      <span class="stop" role="img" aria-label={t.isDone}><Icon icon={Check} /></span>
    {:else}
      <span class="stop"><Icon icon={step.kind === 'lesson' ? BookOpen : Grid2x2} /></span>
    {/if}
  </StepButton>
</li>

<style>
  li {
    --stop: 40px;
    position: relative;
  }

  /* The path from this stop to the next. */
  li:not(:last-child)::before {
    position: absolute;
    top: 50%;
    left: calc(var(--stop) / 2 - 2px);
    height: 100%;
    border-left: 4px dotted color-mix(in srgb, var(--muted) 35%, transparent);
    content: '';
  }

  li.done:not(:last-child)::before {
    border-left: 4px solid var(--fill);
  }

  li > :global(:is(a, button).quiet) {
    justify-content: start;
    gap: var(--space-m);
    width: 100%;
    min-height: 58px;
    padding: 0;
    border: 0;
    font-size: var(--text-m);
    text-align: start;
  }

  .stop {
    position: relative;
    display: grid;
    flex: none;
    order: -1;
    place-items: center;
    width: var(--stop);
    height: var(--stop);
    border-radius: 50%;
    background: var(--well);
    color: var(--muted);
  }

  .done .stop {
    background: var(--fill);
    color: var(--on-fill);
  }

  .next .stop {
    border: 3px solid var(--stroke);
    background: var(--card);
    box-shadow: 0 0 0 4px var(--soft);
    color: var(--accent);
  }

  .words {
    display: grid;
    gap: 2px;
  }

  .next .words {
    color: var(--accent);
  }

  .muted {
    font-weight: 500;
  }

  .answers {
    width: 6rem;
  }
</style>
