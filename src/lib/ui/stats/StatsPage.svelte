<script lang="ts">
  import { bestGamesWithoutFlags, isWonWithoutFlags } from '#lib/progress/history.ts';
  import { byCategory, countsInStatistics, statisticsOf } from '#lib/progress/statistics.ts';
  import { isAssisted } from '#lib/record/labels.ts';
  import { categoryName, historyText } from '#lib/text/history.ts';
  import { decimal, hundredths, NO_VALUE, percent } from '#lib/text/numbers.ts';
  import { shellText } from '#lib/text/shell.ts';
  import { statisticsText } from '#lib/text/statistics.ts';
  import { terms } from '#lib/text/terms.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import Choice from '../kit/Choice.svelte';
  import Page from '../shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import SpreadChart from './SpreadChart.svelte';
  import TrendChart from './TrendChart.svelte';

  interface Chosen {
    readonly category?: string;
    readonly withAssisted?: boolean;
  }

  const stored = useStoredGames();
  const { language } = $derived(preferences);
  const t = $derived(statisticsText[language]);
  const groups = $derived(byCategory(stored.list?.filter(countsInStatistics) ?? []));
  let chosen: Chosen = $state.raw({});
  const games = $derived(
    groups.find(([game]) => game.category === chosen.category) ?? groups.at(0) ?? [],
  );
  // Someone who has only played with help should still see their games.
  const withAssisted = $derived(
    chosen.withAssisted ?? games.every((game) => isAssisted(game) || game.result === 'unfinished'),
  );
  const statistics = $derived(
    statisticsOf(withAssisted ? games : games.filter((game) => !isAssisted(game))),
  );

  export const capture = (): Chosen => chosen;
  export const restore = (kept: Chosen): void => void (chosen = kept);

  const figures = $derived.by(() => {
    const seconds = (time: number | null): string =>
      time === null ? NO_VALUE : terms[language].seconds(hundredths(time));
    return [
      [t.games, statistics.finished],
      [t.winRate, percent(statistics.winRate)],
      [t.streak, statistics.streak],
      [t.longestStreak, statistics.longestStreak],
      [t.best, seconds(statistics.bests.at(-1)?.time ?? null)],
      [t.medianTime, seconds(statistics.medianTime)],
      [t.bestWithoutFlags, seconds(bestGamesWithoutFlags(statistics.wins).at(0)?.time ?? null)],
      [t.winsWithoutFlags, statistics.wins.filter(isWonWithoutFlags).length],
      [t.speed, decimal(statistics.medianBv3PerSecond)],
      [t.efficiency, percent(statistics.medianEfficiency)],
    ];
  });
</script>

<Page title={shellText[language].pages.stats} wide>
  {#if groups.length === 0}
    <section class="card"><p>{stored.list ? t.empty : historyText[language].loading}</p></section>
  {:else}
    <section class="card">
      <div class="row heading">
        <Choice
          label={t.category}
          bind:value={() => games[0].category, (category) => (chosen = { category })}
          options={groups.map(([game]) => [game.category, categoryName(game, language)])}
        />
        <label class="check">
          <input
            type="checkbox"
            bind:checked={
              () => withAssisted, (value) => (chosen = { ...chosen, withAssisted: value })
            }
          />
          {t.withAssisted}
        </label>
      </div>
      <dl class="tiles">
        {#each figures as [name, value] (name)}
          <div>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
      <p class="muted">{t.scope(statistics.unfinished)}</p>
    </section>
    <div class="charts">
      <section class="card">
        <h2>{t.trend}</h2>
        {#if statistics.wins.length < 2}<p>{t.needsWins}</p>{:else}<TrendChart {statistics} />{/if}
      </section>
      {#if statistics.wins.length >= 2}
        <section class="card">
          <h2>{t.spread}</h2>
          <SpreadChart wins={statistics.wins} />
        </section>
      {/if}
    </div>
  {/if}
</Page>

<style>
  section .heading {
    align-items: end;
  }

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

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
    gap: 0.75rem;
  }

  div.charts section.card {
    margin: 0;
  }

  @media (min-width: 760px) {
    section dl.tiles {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
  }
</style>
