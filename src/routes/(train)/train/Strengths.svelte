<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Ratings } from '#lib/training/rating.ts';
  import { tenths } from '#lib/text/coach/time.ts';
  import { terms } from '#lib/text/terms.ts';
  import { trainingText } from '#lib/text/training.ts';

  const { ratings }: { ratings: Ratings } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trainingText[language]);
</script>

<section class="card">
  <h2>{t.strengths}</h2>
  <table>
    <thead>
      <tr>
        {#each Object.values(t.columns) as name (name)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ratings.strengths as { theme, answers, rating, time } (theme)}
        <tr data-theme-row={theme}>
          <th scope="row"><a href={resolve(`/train/?theme=${theme}`)}>{t.themes[theme]}</a></th>
          <td>{answers > 0 ? rating : '–'}</td>
          <td>{time === undefined ? '–' : terms[language].seconds(tenths(time))}</td>
          <td>{answers}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted">{t.method}</p>
</section>

<style>
  table tbody :is(th, td) {
    padding-block: 0;
  }

  td {
    white-space: nowrap;
  }

  a {
    display: flex;
    align-items: center;
    min-height: var(--control);
    line-height: 1.2;
  }
</style>
