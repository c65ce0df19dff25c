<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { isSameStep, STAGES, STEPS } from '#lib/training/course/steps.ts';
  import type { TrainingEntry } from '#lib/training/log.ts';
  import { isStepDone, nextStep } from '#lib/training/course/progress.ts';
  import { courseText } from '#lib/text/course.ts';
  import Setting from '#lib/ui/kit/Setting.svelte';
  import NextStep from '../NextStep.svelte';
  import StepRow from './StepRow.svelte';

  const { log }: { log: readonly TrainingEntry[] } = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(courseText[language]);
  const next = $derived(nextStep(log));
  const done = $derived(STEPS.filter((step) => isStepDone(log, step)).length);
</script>

<section class="card">
  <NextStep {log} />
  <p class="muted tally">
    <span class="bar"><span style:width="{(done / STEPS.length) * 100}%"></span></span>
    {t.steps(done, STEPS.length)}
  </p>
  <p class="muted">{t.about}</p>
</section>
<div class="stages">
  {#each STAGES as { name, steps }, index (name)}
    <section class="card">
      <h2>{t.stage(index + 1, t.stages[name])}</h2>
      <ol>
        {#each steps as step (step)}<StepRow {step} {log} isNext={isSameStep(step, next)} />{/each}
      </ol>
    </section>
  {/each}
</div>
<section class="card aids">
  <Setting name={t.aids.name} note={t.aids.note}>
    {#snippet children(ids)}
      <input
        type="checkbox"
        aria-labelledby={ids.name}
        aria-describedby={ids.note}
        bind:checked={() => settings.courseAids, (courseAids) => preferences.change({ courseAids })}
      />
    {/snippet}
  </Setting>
</section>

<style>
  p {
    margin: 0.5rem 0 0;
  }

  .tally {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  .bar {
    display: flex;
    flex: 1;
    height: 10px;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: 5px;
  }

  .bar > span {
    background: var(--fill);
  }

  .stages {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.75rem;
  }

  .stages > section.card {
    margin: 0;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .aids :global(label) {
    border-top: 0;
  }
</style>
