<script lang="ts">
  import { scaleLinear, scaleTime } from 'd3-scale';
  import { median, trendOf, type Statistics } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { dateAndTime, monthAndDay, timeOfDay, yearAndMonth } from '#lib/text/dates.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { statisticsText } from '#lib/text/statistics.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import Plot, { type Place } from './Plot.svelte';

  const MOST_POINTS = 300;
  const MINUTE = 60_000;
  const DAY = 1440 * MINUTE;

  const { statistics }: { statistics: Statistics } = $props();
  const { language } = $derived(preferences);
  const t = $derived(statisticsText[language]);
  const { wins, bests } = $derived(statistics);
  const span = $derived(wins.length > 2000 ? 200 : wins.length > 100 ? 25 : 5);
  const points = $derived(trendOf(wins, span, MOST_POINTS));
  const first = $derived(wins[0].date);
  const last = $derived(Math.max(wins[wins.length - 1].date, first + 4 * MINUTE));
  const dates = $derived(scaleTime([first, last], [0, 1]));
  const slowest = $derived(Math.max(1000, ...[...points, ...bests].map(({ time }) => time)));
  const seconds = $derived(scaleLinear([0, slowest / 1000], [0, 1]).nice(5));
  const label = $derived(
    last - first < 3 * DAY ? timeOfDay : last - first < 400 * DAY ? monthAndDay : yearAndMonth,
  );

  const summary = $derived.by(() => {
    const count = Math.min(span, wins.length >> 1);
    const of = (games: readonly Summary[]): string =>
      hundredths(median(games.map(({ time }) => time)));
    return t.trendSummary(count, of(wins.slice(0, count)), of(wins.slice(-count)));
  });

  const table = $derived([
    [t.dateAxis, t.secondsAxis, t.movingMedian(span), t.best],
    ...points.map(({ date, time, median: middle }) => [
      dateAndTime(date, language),
      hundredths(time),
      hundredths(middle),
      hundredths(bests.findLast((best) => best.date <= date)?.time ?? null),
    ]),
  ]);

  function paths(x: Place, y: Place): Record<string, string> {
    const across = (date: number): string => x(dates(date)).toFixed(1);
    const up = (time: number): string => y(seconds(time / 1000)).toFixed(1);
    const steps = bests.map(
      ({ date, time }, i) => `${i ? 'H' : 'M'}${across(date)}${i ? 'V' : ' '}${up(time)}`,
    );
    return {
      dots: points.map(({ date, time }) => `M${across(date)} ${up(time)}h0`).join(''),
      best: steps.length > 0 ? `${steps.join('')}H${x(1)}` : '',
      median: `M${points.map((point) => `${across(point.date)} ${up(point.median)}`).join(' ')}`,
    };
  }
</script>

<div class="row muted">
  {#each [['dots', t.win], ['median', t.movingMedian(span)], ['best', t.best]] as [name, text] (name)}
    <span>
      <svg width="24" height="10" aria-hidden="true">
        <path class={name} d={name === 'dots' ? 'M14 5h0' : 'M2 5h20'} />
      </svg>
      {text}
    </span>
  {/each}
</div>
<Plot
  across={{
    title: t.dateAxis,
    ticks: dates.ticks(4).map((date) => [dates(date), label(+date, language)]),
  }}
  up={{
    title: t.secondsAxis,
    ticks: seconds.ticks(5).map((value) => [seconds(value), String(value)]),
  }}
  {summary}
  {table}
>
  {#snippet children(x, y)}
    {#each Object.entries(paths(x, y)) as [name, d] (name)}<path class={name} {d} />{/each}
  {/snippet}
</Plot>

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .dots {
    stroke: var(--fill);
    stroke-width: 6;
  }

  .median {
    stroke: var(--ink);
    stroke-width: 2.5;
  }

  .best {
    stroke: var(--good);
    stroke-width: 2;
    stroke-dasharray: 4 5;
  }
</style>
