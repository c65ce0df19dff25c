<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { TrainingEntry } from '#lib/training/log.ts';
  import { nextStep } from '#lib/training/course/progress.ts';
  import { courseText, stepTitle } from '#lib/text/course.ts';
  import StepButton from '#lib/ui/coach/StepButton.svelte';

  const { log }: { log: readonly TrainingEntry[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(courseText[language]);
  const step = $derived(nextStep(log));
</script>

<div class="next-step" data-testid="next-step">
  {#if step}
    <strong>{t.next(stepTitle(step, language))}</strong>
    <StepButton {step}>{t.start[step.kind]}</StepButton>
  {:else}
    <strong>{t.finished}</strong>
    <a class="button primary" href={resolve('/?size=30x16&mines=99&noguess=1')}>{t.playExpert}</a>
  {/if}
</div>
