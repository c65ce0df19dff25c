<script lang="ts">
  import { line } from '@observablehq/plot';
  import { Crown } from 'lucide';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { RATES, recordGame, type Rate } from '#lib/progress/statistics.ts';
  import { firstAndLatest, LEAST_GAMES, splitIntoRuns } from '#lib/progress/samples.ts';
  import { median } from '#lib/core/numbers.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { fullDay } from '#lib/text/dates.ts';
  import { playedAt } from '#lib/text/history.ts';
  import { decimal, percent } from '#lib/text/numbers.ts';
  import { trendsText } from './text/trends.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import HelpLink from '../HelpLink.svelte';
  import Graph from './Graph.svelte';
  import { middleOf, runLabel, winsAxis } from './runs.ts';

  /** Keeps the ticks a hundredth apart at least, which is all that their labels show. */
  const MARGIN = 0.02;

  const { wins, rate }: { wins: readonly Summary[]; rate: Rate } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trendsText[language]);
  const shown = $derived(rate === 'speed' ? decimal : percent);
  const record = $derived(recordGame(wins, rate));
  const medianOf = (games: readonly Summary[]): number | null => median(games.map(RATES[rate]));
  const runs = $derived(splitIntoRuns(wins).map((run) => ({ ...run, value: medianOf(run.items) })));
  const values = $derived(runs.flatMap(({ value }) => value ?? []));
  const [first, latest] = $derived(firstAndLatest(wins));
</script>

<div class="row heading">
  <div class="row">
    <h2>{t.rates[rate]}</h2>
    <HelpLink topic="figures" />
  </div>
  {#if record}
    <a
      class="button"
      href={resolve(`/replay/?id=${record.id}`)}
      title={playedAt(record, language, fullDay)}
      data-testid="record-{rate}"
    >
      <Icon icon={Crown} size={16} />{t.record}
      <strong>{shown(RATES[rate](record))}</strong>
    </a>
  {/if}
</div>
<p class="muted">{t.median} <b>{shown(medianOf(wins))}</b></p>
{#if wins.length >= LEAST_GAMES}
  <Graph
    summary={t.rateSummary(first.length, shown(medianOf(first)), shown(medianOf(latest)))}
    table={() => [[t.wins, t.median], ...runs.map((run) => [runLabel(run), shown(run.value)])]}
    options={() => ({
      x: winsAxis(t.winNumber, wins.length),
      y: {
        label: null,
        domain: [Math.min(...values) - MARGIN, Math.max(...values) + MARGIN],
        ticks: 4,
        tickFormat: shown,
        grid: true,
        nice: true,
        labelArrow: 'none',
      },
      marginLeft: 46,
      marginTop: 12,
      marks: [
        line(runs, {
          x: middleOf,
          y: 'value',
          stroke: 'var(--stroke)',
          strokeWidth: 2.5,
          marker: 'dot',
        }),
      ],
    })}
  />
{/if}

<style>
  p {
    margin: 0;
  }
</style>
