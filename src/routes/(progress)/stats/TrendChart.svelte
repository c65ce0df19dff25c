<script lang="ts">
  import { dot, line, type PlotOptions } from '@observablehq/plot';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { firstAndLatest } from '#lib/progress/samples.ts';
  import { median } from '#lib/core/numbers.ts';
  import { dated, winTrend, type Statistics } from '#lib/progress/statistics.ts';
  import { dateAndTime, monthAndDay, timeOfDay, yearAndMonth } from '#lib/text/dates.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { statisticsText } from './text/statistics.ts';
  import Figure from './Figure.svelte';
  import Key from './Key.svelte';

  const MOST_POINTS = 300;
  const MINUTE = 60_000;
  const DAY = 1440 * MINUTE;

  const { statistics }: { statistics: Statistics } = $props();
  const { language } = $derived(preferences);
  const t = $derived(statisticsText[language]);
  const [wins, bests] = $derived([statistics.wins, statistics.bests].map(dated));
  const span = $derived(wins.length > 2000 ? 200 : wins.length > 100 ? 25 : 5);
  const points = $derived(winTrend(wins, span, MOST_POINTS));

  const summary = $derived.by(() => {
    const ends = firstAndLatest(wins);
    const [first, latest] = ends.map((end) => hundredths(median(end.map(({ time }) => time))));
    return t.trendSummary(ends[0].length, first, latest);
  });

  const table = (): string[][] => [
    [t.dateAxis, t.secondsAxis, t.movingMedian(span), t.best],
    ...points.map(({ date, time, median: middle }) => [
      dateAndTime(date, language),
      hundredths(time),
      hundredths(middle),
      hundredths(bests.findLast((best) => best.date <= date)?.time ?? null),
    ]),
  ];

  function options(width: number): PlotOptions {
    const first = wins[0].date;
    const last = Math.max(wins[wins.length - 1].date, first + 4 * MINUTE);
    const label =
      last - first < 3 * DAY ? timeOfDay : last - first < 400 * DAY ? monthAndDay : yearAndMonth;
    const steps = [...bests, ...bests.slice(-1).map(({ time }) => ({ date: last, time }))];
    return {
      x: {
        type: 'time',
        domain: [first, last],
        ticks: width < 480 ? 3 : 4,
        tickFormat: (date: Date) => label(+date, language),
        label: null,
      },
      y: {
        label: t.secondsAxis,
        transform: (time: number) => time / 1000,
        ticks: 5,
        grid: true,
        nice: true,
        labelArrow: 'none',
      },
      marginRight: 30,
      marginBottom: 24,
      marks: [
        dot(points, { x: 'date', y: 'time', r: 3, fill: 'var(--fill)' }),
        line(steps, {
          x: 'date',
          y: 'time',
          curve: 'step-after',
          stroke: 'var(--good)',
          strokeWidth: 2,
          strokeDasharray: '4 5',
        }),
        line(points, {
          x: 'date',
          y: 'median',
          stroke: 'var(--ink)',
          strokeWidth: 2.5,
          className: 'median',
        }),
      ],
    };
  }
</script>

<Figure {summary} {table} {options}>
  {#snippet legend()}
    <Key name={t.win} colour="var(--fill)" shape="dot" />
    <Key name={t.movingMedian(span)} colour="var(--ink)" />
    <Key name={t.best} colour="var(--good)" shape="dashes" />
  {/snippet}
</Figure>
