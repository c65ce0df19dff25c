<script lang="ts">
  import { cell, type PlotOptions } from '@observablehq/plot';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { gamesByDay, yearsPlayed, type Day } from '#lib/progress/statistics.ts';
  import { sumOf } from '#lib/core/numbers.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { monthName } from '#lib/text/dates.ts';
  import { trendsText } from './text/trends.ts';
  import Graph from './Graph.svelte';

  const { games }: { games: readonly Summary[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trendsText[language]);
  const years = $derived(yearsPlayed(games));
  let chosen: number | undefined = $state();
  const year = $derived(years.find((one) => one === chosen) ?? years[0]);
  const days = $derived(gamesByDay(games, year));
  const played = $derived(days.filter((day) => day.games > 0));
  const most = $derived(Math.max(...played.map((day) => day.games)));
  const gamesIn = (some: readonly Day[]): number => sumOf(some, (day) => day.games);
  const nameOf = (month: number): string => monthName(+new Date(year, month), language);

  const table = (): (string | number)[][] => [
    [t.month, t.days, t.games],
    ...Array.from({ length: 12 }, (_, month) => {
      const own = played.filter((day) => day.month === month);
      return [nameOf(month), own.length, gamesIn(own)];
    }),
  ];

  // A month to a row: 53 weeks across would be too fine for a phone.
  const options = (): PlotOptions => ({
    x: { axis: 'top', label: null, ticks: [1, 5, 10, 15, 20, 25, 30], tickSize: 0, padding: 0.15 },
    y: { label: null, tickFormat: nameOf, tickSize: 0, padding: 0.15 },
    opacity: { type: 'sqrt', domain: [0, most], range: [0.2, 1] },
    marginTop: 20,
    marginRight: 2,
    marginBottom: 0,
    marks: [
      cell(days, { x: 'day', y: 'month', fill: 'var(--well)' }),
      cell(played, { x: 'day', y: 'month', fill: 'var(--stroke)', fillOpacity: 'games' }),
    ],
  });
</script>

<div class="row heading">
  <h2>{t.activity}</h2>
  {#if years.length > 1}
    <select aria-label={t.year} bind:value={() => year, (value) => (chosen = value)}>
      {#each years as one (one)}<option value={one}>{one}</option>{/each}
    </select>
  {/if}
</div>
<Graph summary={t.activitySummary(year, gamesIn(played), played.length, most)} {table} {options} />

<style>
  div {
    margin-bottom: var(--space-s);
  }
</style>
