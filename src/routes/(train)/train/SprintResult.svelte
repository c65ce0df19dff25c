<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sumOf } from '#lib/core/numbers.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import type { SprintRun } from '#lib/training/sprints/score.ts';
  import Figure from '#lib/ui/kit/Figure.svelte';
  import Score from './Score.svelte';
  import { sprintText } from './sprint-text.ts';
  import { outcomesOf, verdictsOf } from './sprint-words.ts';

  const { set, scores }: Pick<SprintRun, 'set' | 'scores'> = $props();
  const { language } = $derived(preferences);
  const t = $derived(sprintText[language]);
  const cleared = $derived(scores.filter((score) => score !== null));
  const total = $derived(tenths(sumOf(cleared, ({ time }) => time)));
  const penalty = $derived(sumOf(cleared, (score) => score.penalty));
  const verdicts = $derived(verdictsOf(set, scores, language));
  const outcomes = $derived(outcomesOf(set, scores));
  const rows = $derived(
    [
      { name: t.you, times: scores.map((score) => score?.time) },
      { name: t.first, times: set.sprints.map(({ first }) => first) },
      { name: set.others && t.others[set.others], times: set.sprints.map(({ norm }) => norm) },
    ].filter(({ times }) => times.some((time) => time !== undefined)),
  );
</script>

<Score label={cleared.length > 0 ? terms[language].seconds(total) : t.noneCleared}>
  {#if cleared.length > 0}
    <Figure value={total} unit={terms[language].seconds('').trim()} testid="result-time" />
  {:else}
    {t.noneCleared}
  {/if}
</Score>
{#if cleared.length > 0}
  <p class="verdicts">
    {#each verdicts as { words, isGain } (words)}
      <b class={isGain ? 'good' : 'muted'}>{words}</b>
    {:else}
      <span class="muted">{t.noMarks}</span>
    {/each}
    {#if penalty > 0}<span class="muted">{t.penalty(tenths(penalty))}</span>{/if}
  </p>
  <table>
    <tbody>
      {#each rows as { name, times }, row (name)}
        <tr class={{ muted: row > 0 }}>
          <th scope="row">{name}</th>
          {#each times as time, index (index)}
            <td class={{ good: row === 0 && outcomes[index] }}>
              {time === undefined ? '–' : tenths(time)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .verdicts {
    display: grid;
  }

  table {
    font-variant-numeric: tabular-nums;
  }

  tr > :is(th, td) {
    padding: min(0.45rem, 0.7dvh) 0.4rem;
  }

  tr > td {
    text-align: end;
  }

  tr:first-child {
    font-weight: 800;
  }
</style>
