<script lang="ts">
  import { rectY, ruleY } from '@observablehq/plot';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { timeHistogram } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { statisticsText } from './text/statistics.ts';
  import Graph from './Graph.svelte';

  const { wins }: { wins: readonly Summary[] } = $props();
  const t = $derived(statisticsText[preferences.language]);
  const bars = $derived(timeHistogram(wins));
  const tallest = $derived(bars.reduce((most, bar) => (bar.count > most.count ? bar : most)));
</script>

<Graph
  summary={t.spreadSummary(tallest.count, tallest.from, tallest.to)}
  table={() => [
    [t.secondsAxis, t.winsAxis],
    ...bars.map(({ from, to, count }) => [`${from}–${to}`, count]),
  ]}
  options={() => ({
    x: { label: t.secondsAxis, ticks: 6, labelAnchor: 'center', labelArrow: 'none' },
    y: {
      label: t.winsAxis,
      ticks: Math.min(4, tallest.count),
      tickFormat: 'd',
      grid: true,
      nice: true,
      labelArrow: 'none',
    },
    marks: [
      rectY(bars, {
        x1: 'from',
        x2: 'to',
        y: 'count',
        fill: 'var(--fill)',
        ry2: 4,
        insetLeft: 1,
        insetRight: 1,
      }),
      ruleY([0]),
    ],
  })}
/>
