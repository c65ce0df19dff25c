<script lang="ts">
  import { costsIn } from '#lib/progress/norms.ts';
  import { line, ruleY } from '@observablehq/plot';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { CAUSES, spentBy } from '#lib/coach/time-split.ts';
  import type { ReviewedGame } from '#lib/progress/reviewed.ts';
  import { meanOf } from '#lib/core/numbers.ts';
  import { splitIntoRuns } from '#lib/progress/samples.ts';
  import { tenths, timeText } from '#lib/text/coach/time.ts';
  import { trendsText } from './text/trends.ts';
  import { statisticsText } from './text/statistics.ts';
  import { CAUSE_COLOURS } from './cause-colours.ts';
  import Graph from './Graph.svelte';
  import Key from './Key.svelte';
  import { middleOf, runLabel, winsAxis } from './runs.ts';

  const { wins }: { wins: readonly ReviewedGame[] } = $props();
  const { language } = $derived(preferences);
  const t = $derived(trendsText[language]);
  const names = $derived(timeText[language].causes);
  const runs = $derived(
    splitIntoRuns(wins).map((run) => ({
      ...run,
      spent: spentBy((cause) => meanOf(run.items, (one) => costsIn(one)[cause])),
    })),
  );
  const causes = $derived(CAUSES.filter((cause) => runs.some(({ spent }) => spent[cause] > 0)));

  function summary(): string {
    const { items, spent } = runs[runs.length - 1];
    const largest = CAUSES.reduce((most, cause) => (spent[cause] > spent[most] ? cause : most));
    return t.causesSummary(items.length, names[largest], tenths(spent[largest]));
  }
</script>

<Graph
  summary={summary()}
  table={() => [
    [t.wins, ...causes.map((cause) => names[cause])],
    ...runs.map((run) => [runLabel(run), ...causes.map((cause) => tenths(run.spent[cause]))]),
  ]}
  options={() => ({
    x: winsAxis(t.winNumber, wins.length),
    y: {
      label: statisticsText[language].secondsAxis,
      ticks: 5,
      grid: true,
      nice: true,
      labelArrow: 'none',
    },
    marks: [
      ruleY([0]),
      causes.map((cause) =>
        line(
          runs.map((run) => [middleOf(run), run.spent[cause] / 1000]),
          { stroke: CAUSE_COLOURS[cause], strokeWidth: 2.5 },
        ),
      ),
    ],
  })}
>
  {#snippet legend()}
    {#each causes as cause (cause)}<Key name={names[cause]} colour={CAUSE_COLOURS[cause]} />{/each}
  {/snippet}
</Graph>
