<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { bestGames, isWonWithoutFlags } from '#lib/progress/history.ts';
  import { competesInKind, type Statistics } from '#lib/progress/statistics.ts';
  import { decimal, hundredths, NO_VALUE, percent } from '#lib/text/numbers.ts';
  import { statisticsText } from './text/statistics.ts';
  import { terms } from '#lib/text/terms.ts';

  const { statistics, isImported }: { statistics: Statistics; isImported: boolean } = $props();
  const { language } = $derived(preferences);
  const t = $derived(statisticsText[language]);

  const figures = $derived.by(() => {
    const seconds = (time: number | null): string =>
      time === null ? NO_VALUE : terms[language].seconds(hundredths(time));
    const flagless = statistics.wins.filter(isWonWithoutFlags);
    return [
      [t.games, statistics.finished],
      [t.winRate, percent(statistics.winRate)],
      [t.streak, statistics.streak],
      [t.longestStreak, statistics.longestStreak],
      [t.best, seconds(statistics.bests.at(-1)?.time ?? null)],
      [t.medianTime, seconds(statistics.medianTime)],
      [t.bestWithoutFlags, seconds(bestGames(flagless, competesInKind).at(0)?.time ?? null)],
      [t.winsWithoutFlags, flagless.length],
      [t.speed, decimal(statistics.medianBv3PerSecond)],
      [t.efficiency, percent(statistics.medianEfficiency)],
    ];
  });
</script>

<section class="card">
  <h2>{t.figures}</h2>
  <dl class="tiles">
    {#each figures as [name, value] (name)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  <p class="muted">{isImported ? t.importedScope : t.scope(statistics.unfinished)}</p>
</section>

<style>
  /* Ten figures fill two columns or five. */
  section dl.tiles {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .tiles div {
    display: grid;
    align-content: space-between;
  }

  dt {
    font-size: 0.8rem;
  }

  @media (min-width: 760px) {
    section dl.tiles {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
  }
</style>
