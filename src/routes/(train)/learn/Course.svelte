<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { largestWin } from '#lib/progress/own-games.ts';
  import { courseText, stepTitle } from '#lib/text/course.ts';
  import { isSkippedTo, nextStep, stepsDone } from '#lib/training/course/progress.ts';
  import { isSameStep, STAGES, STEPS } from '#lib/training/course/steps.ts';
  import type { TrainingEntry } from '#lib/training/log.ts';
  import StepButton from '#lib/ui/coach/StepButton.svelte';
  import Featured from '../Featured.svelte';
  import StepRow from './StepRow.svelte';

  const { log }: { log: readonly TrainingEntry[] } = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(courseText[language]);
  const stored = useStoredGames();
  const won = $derived(largestWin(stored.list ?? [], settings.claimedNames));
  // An Expert winner who comes here still gets the last stages.
  const next = $derived(nextStep(log, won && 'intermediate'));
</script>

<div class="stack">
  <Featured
    eyebrow={t.upNext}
    title={next ? stepTitle(next, language) : t.finished}
    note={next && isSkippedTo(log, next) ? t.skipped : t.steps(stepsDone(log), STEPS.length)}
  >
    {#if next}
      <StepButton step={next} look="primary large">{t.start[next.kind]}</StepButton>
    {:else}
      <a class="button primary large" href={resolve('/?size=30x16&mines=99&noguess=1')}>
        {t.playExpert}
      </a>
    {/if}
  </Featured>
  <div class="columns">
    {#each STAGES as { name, steps }, index (name)}
      <section class="card">
        <h2><span class="eyebrow">{t.stage(index + 1)}</span> {t.stages[name]}</h2>
        <ol>
          {#each steps as step (step)}<StepRow
              {step}
              {log}
              isNext={isSameStep(step, next)}
            />{/each}
        </ol>
      </section>
    {/each}
  </div>
  <section class="card">
    <label class="check">
      <input
        type="checkbox"
        role="switch"
        aria-describedby="aids-note"
        bind:checked={() => settings.courseAids, (courseAids) => preferences.change({ courseAids })}
      />
      <b>{t.aids.name}</b>
    </label>
    <div class="muted" id="aids-note">{t.aids.note}</div>
  </section>
</div>

<style>
  .stack > .columns {
    align-items: stretch;
  }

  .eyebrow {
    display: block;
    margin-bottom: 2px;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
