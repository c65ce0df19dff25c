<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { winsOf, type ReviewedGame } from '#lib/progress/reviewed.ts';
  import { LEAST_GAMES } from '#lib/progress/samples.ts';
  import { dated, type Statistics } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { trendsText } from './text/trends.ts';
  import { statisticsText } from './text/statistics.ts';
  import Calendar from './Calendar.svelte';
  import CauseTrend from './CauseTrend.svelte';
  import Losses from './Losses.svelte';
  import RateTrend from './RateTrend.svelte';
  import ReadingTimes from './ReadingTimes.svelte';
  import SpreadChart from './SpreadChart.svelte';
  import Totals from './Totals.svelte';
  import TrendChart from './TrendChart.svelte';

  interface Props {
    statistics: Statistics;
    reviewed: readonly ReviewedGame[];
    /** Those of `reviewed` that have a pointer path, or those that have none. */
    games: readonly ReviewedGame[];
    showsReviews: boolean;
    isNew: boolean;
    isImported: boolean;
    everyGame: readonly Summary[];
  }

  const { statistics, reviewed, games, showsReviews, isNew, isImported, everyGame }: Props =
    $props();
  const t = $derived(statisticsText[preferences.language]);
  const trends = $derived(trendsText[preferences.language]);
  const wins = $derived(winsOf(games));
</script>

{#if showsReviews && !isNew}
  <div class="cards">
    {#if wins.length >= LEAST_GAMES}
      <section class="card" data-testid="causes">
        <h2>{trends.causes}</h2>
        <CauseTrend {wins} />
      </section>
    {/if}
    <ReadingTimes {games} />
  </div>
{/if}
{#if showsReviews && reviewed.some(({ game }) => game.result === 'lost')}
  <section class="card" data-testid="losses">
    <h2>{trends.losses}</h2>
    <Losses games={reviewed} />
  </section>
{/if}
{#if statistics.wins.length > 0}
  <div class="cards">
    {#each ['speed', 'efficiency'] as const as rate (rate)}
      <section class="card"><RateTrend wins={statistics.wins} {rate} /></section>
    {/each}
  </div>
{/if}
{#if !isNew}<Totals {statistics} {isImported} />{/if}
<div class="cards">
  {#if dated(statistics.wins).length >= 2}
    <section class="card" data-testid="times">
      <h2>{t.trend}</h2>
      <TrendChart {statistics} />
    </section>
  {/if}
  {#if statistics.wins.length >= LEAST_GAMES}
    <section class="card">
      <h2>{t.spread}</h2>
      <SpreadChart wins={statistics.wins} />
    </section>
  {/if}
  {#if dated(everyGame).length > 0}
    <section class="card" data-testid="calendar"><Calendar games={everyGame} /></section>
  {/if}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.75rem;
    margin: 0.75rem 0;
  }

  div.cards > :global(section.card) {
    min-width: 0;
    margin: 0;
  }
</style>
