<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { readingTimesOf } from '#lib/progress/habits.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { firstAndLatest, LEAST_GAMES } from '#lib/progress/samples.ts';
  import { timeText } from '#lib/text/coach/time.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { trendsText } from './text/trends.ts';

  const { games }: { games: readonly ReviewedGame[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trendsText[language]);
  const rows = $derived(readingTimesOf(games).filter(({ overall }) => overall !== null));
  const each = $derived(firstAndLatest(games)[0].length);
  const compares = $derived(each >= LEAST_GAMES);
</script>

{#if rows.length > 0}
  <section class="card" data-testid="readings">
    <h2>{t.readings}</h2>
    <table>
      <thead>
        <tr>
          <th>{t.reading}</th>
          <th>{t.overall}</th>
          {#if compares}<th>{t.first(each)}</th><th>{t.latest(each)}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each rows as { reading, count, overall, first, latest } (reading)}
          <tr>
            <td>
              {timeText[language].readings[reading]} <span class="muted">{t.met(count)}</span>
            </td>
            <td>{hundredths(overall)}</td>
            {#if compares}<td>{hundredths(first)}</td><td>{hundredths(latest)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/if}

<style>
  section tr > :first-child {
    padding-left: 0;
  }

  section tr > :not(:first-child) {
    padding-right: 0;
    text-align: end;
    word-break: keep-all;
  }

  span {
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  @media (max-width: 479px) {
    span {
      display: block;
    }
  }
</style>
