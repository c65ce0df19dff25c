<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { nextStepOf } from '#lib/progress/course.ts';
  import { courseText, stepTitle } from '#lib/text/course.ts';
  import StepButton from './StepButton.svelte';

  const { language, settings } = $derived(preferences);
  const t = $derived(courseText[language]);
  const step = $derived(training.log && nextStepOf(training.log, settings.lessonsDone));

  onMount(() => void training.load());
</script>

<div class="next-step" data-testid="next-step">
  {#if step}
    <strong>{t.next(stepTitle(step, language))}</strong>
    <StepButton {step}>{t.start[step.kind]}</StepButton>
  {:else if training.log}
    <strong>{t.finished}</strong>
    <a class="button primary" href={resolve('/?size=30x16&mines=99&noguess=1')}>{t.playExpert}</a>
  {/if}
</div>
