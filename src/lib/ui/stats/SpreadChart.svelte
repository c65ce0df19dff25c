<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { Summary } from '#lib/record/summary.ts';
  import { statisticsText } from '#lib/text/statistics.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import Plot from './Plot.svelte';

  const BARS = 16;

  const { wins }: { wins: readonly Summary[] } = $props();
  const t = $derived(statisticsText[preferences.language]);
  const slowest = $derived(wins.reduce((most, { time }) => Math.max(most, time), 1000));
  const seconds = $derived(scaleLinear([0, (slowest + 1) / 1000], [0, 1]).nice(BARS));

  const bars = $derived.by(() => {
    const edges = seconds.ticks(BARS);
    const found = edges.slice(1).map((to, index) => ({ from: edges[index], to, count: 0 }));
    const width = Math.round(edges[1] * 1000);
    for (const { time } of wins)
      found[Math.min(found.length - 1, Math.floor(time / width))].count++;
    return found;
  });

  const tallest = $derived(bars.reduce((most, bar) => (bar.count > most.count ? bar : most)));
  const counts = $derived(scaleLinear([0, tallest.count], [0, 1]).nice(4));
  const wholeCounts = $derived(counts.ticks(4).filter(Number.isInteger));
</script>

<Plot
  across={{
    title: t.secondsAxis,
    ticks: seconds.ticks(6).map((value) => [seconds(value), String(value)]),
  }}
  up={{ title: t.winsAxis, ticks: wholeCounts.map((value) => [counts(value), String(value)]) }}
  summary={t.spreadSummary(tallest.count, tallest.from, tallest.to)}
  table={[
    [t.secondsAxis, t.winsAxis],
    ...bars.map(({ from, to, count }) => [`${from}–${to}`, count]),
  ]}
>
  {#snippet children(x, y)}
    {#each bars as { from, to, count } (from)}
      <rect
        x={x(seconds(from)) + 1}
        y={y(counts(count))}
        width={Math.max(1, x(seconds(to)) - x(seconds(from)) - 2)}
        height={y(0) - y(counts(count))}
        rx="2"
      />
    {/each}
  {/snippet}
</Plot>

<style>
  rect {
    fill: var(--fill);
    stroke: var(--accent);
  }
</style>
