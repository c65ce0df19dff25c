<script lang="ts">
  import {
    dot,
    gridY,
    line,
    ruleY,
    text,
    type PlotOptions,
    type ScaleOptions,
  } from '@observablehq/plot';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { median } from '#lib/core/numbers.ts';
  import { firstAndLatest } from '#lib/progress/samples.ts';
  import { dated, winTrend } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { dateAndTime, monthAndDay, timeOfDay, yearAndMonth } from '#lib/text/dates.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
  import Graph from './Graph.svelte';
  import { statisticsText } from './text/statistics.ts';

  interface Props {
    wins: readonly Summary[];
    goal: number | undefined;
    /** The line is the median of this many, so that it ends at the figure above it. */
    span: number;
  }

  const MOST_POINTS = 300;
  const MINUTE = 60_000;
  const DAY = 1440 * MINUTE;

  const { wins, goal, span }: Props = $props();
  const { language } = $derived(preferences);
  const t = $derived(statisticsText[language]);
  const isDated = $derived(dated(wins).length === wins.length);
  // An undated win has no place in time, so then all stand in their order.
  const placed = $derived(isDated ? wins : wins.map((win, at) => ({ ...win, date: at + 1 })));
  const points = $derived(winTrend(placed, span, MOST_POINTS));

  const goals = $derived(goal ? [goal] : []);

  const summary = $derived.by(() => {
    const ends = firstAndLatest(wins);
    const [first, latest] = ends.map((end) => hundredths(median(end.map(({ time }) => time))));
    return t.trendSummary(ends[0].length, first, latest);
  });

  const table = (): (string | number)[][] => [
    [isDated ? t.dateAxis : t.wins, t.secondsAxis, t.movingMedian(span)],
    ...points.map(({ date, time, median: middle }) => [
      isDated ? dateAndTime(date, language) : date,
      hundredths(time),
      hundredths(middle),
    ]),
  ];

  function xAxis(ticks: number): ScaleOptions {
    if (!isDated)
      return { ticks, tickFormat: (place: number) => (place % 1 === 0 ? `${place}` : '') };
    const first = wins[0].date;
    const last = Math.max(wins[wins.length - 1].date, first + 4 * MINUTE);
    const length = last - first;
    const label = length < DAY ? timeOfDay : length < 400 * DAY ? monthAndDay : yearAndMonth;
    return {
      type: 'time',
      domain: [first, last],
      // Ticks closer than their labels can tell would say the same twice.
      ticks: Math.min(ticks, Math.floor(length / (length < DAY ? MINUTE : DAY))),
      tickFormat: (date: Date) => label(+date, language),
    };
  }

  const options = (width: number): PlotOptions => ({
    x: { ...xAxis(width < 480 ? 3 : 6), tickSize: 0, label: null, inset: 8 },
    y: {
      transform: (time: number) => time / 1000,
      tickFormat: (seconds: number) => terms[language].seconds(String(seconds)),
      ticks: 4,
      tickSize: 0,
      nice: true,
      label: null,
    },
    marginTop: 8,
    marginRight: 16,
    marginBottom: 20,
    marginLeft: 50,
    marks: [
      gridY({ ticks: 4 }),
      ruleY(goals, {
        stroke: 'var(--good)',
        strokeWidth: 2,
        strokeDasharray: '5 4',
        className: 'goal',
      }),
      text(goals, {
        y: (time) => time,
        text: () => t.goal.name,
        frameAnchor: 'left',
        dx: 4,
        dy: -9,
        fill: 'var(--good)',
        fontWeight: 800,
      }),
      dot(points, { x: 'date', y: 'time', r: 3.2, fill: 'var(--fill)', fillOpacity: 0.55 }),
      // A median of the first few would swing with each of them.
      line(points.slice(span >> 2), {
        x: 'date',
        y: 'median',
        curve: 'basis',
        stroke: 'var(--stroke)',
        strokeWidth: 3,
        className: 'median',
      }),
    ],
  });
</script>

<Graph {summary} {table} {options} />
