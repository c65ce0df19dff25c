<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Effect } from '#lib/progress/effect.ts';
  import { winsOf, type ReviewedGame } from '#lib/progress/reviewed.ts';
  import { LEAST_GAMES } from '#lib/progress/samples.ts';
  import { dated, type Statistics } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import Calendar from './Calendar.svelte';
  import CauseTrend from './CauseTrend.svelte';
  import Effects from './Effects.svelte';
  import Losses from './Losses.svelte';
  import RateTrend from './RateTrend.svelte';
  import ReadingTimes from './ReadingTimes.svelte';
  import SpreadChart from './SpreadChart.svelte';
  import { statisticsText } from './text/statistics.ts';
  import { trendsText } from './text/trends.ts';
  import Totals from './Totals.svelte';
  import WhatChanged from './WhatChanged.svelte';

  interface Props {
    statistics: Statistics;
    reviewed: readonly ReviewedGame[];
    /** Those of `reviewed` that have a pointer path, or those that have none. */
    games: readonly ReviewedGame[];
    effects: readonly Effect[];
    everyGame: readonly Summary[];
  }

  const { statistics, reviewed, games, effects, everyGame }: Props = $props();
  const t = $derived(trendsText[preferences.language]);
  const wins = $derived(winsOf(games));
</script>

<Totals {statistics} />
<!-- Each card shows once it has something to say. -->
<div class="cards">
  <WhatChanged {wins} />
  {#if wins.length >= LEAST_GAMES}
    <section class="card" data-testid="causes">
      <h2>{t.causes}</h2>
      <CauseTrend {wins} />
    </section>
  {/if}
  {#if statistics.wins.length > 0}
    {#each ['speed', 'efficiency'] as const as rate (rate)}
      <section class="card"><RateTrend wins={statistics.wins} {rate} /></section>
    {/each}
  {/if}
  {#if games.length >= LEAST_GAMES}<ReadingTimes {games} />{/if}
  {#if statistics.wins.length >= LEAST_GAMES}
    <section class="card">
      <h2>{statisticsText[preferences.language].spread}</h2>
      <SpreadChart wins={statistics.wins} />
    </section>
  {/if}
  <Effects {effects} />
  <!-- Without a win, Overview shows them. -->
  {#if statistics.wins.length > 0 && reviewed.some(({ game }) => game.result === 'lost')}
    <section class="card" data-testid="losses">
      <h2>{t.losses}</h2>
      <Losses games={reviewed} />
    </section>
  {/if}
  {#if dated(everyGame).length > 0}
    <section class="card" data-testid="calendar"><Calendar games={everyGame} /></section>
  {/if}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22.5rem, 100%), 1fr));
    gap: var(--space-m);
  }
</style>
