<script lang="ts">
  import type { PlotOptions } from '@observablehq/plot';
  import type { Snippet } from 'svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { statisticsText } from './text/statistics.ts';
  import Chart from '#lib/ui/kit/Chart.svelte';

  interface Props {
    /** What the chart says, for a screen reader. */
    summary: string;
    options: (width: number) => PlotOptions;
    /** The same data for those who cannot see it, headings first. */
    table: () => readonly (readonly (string | number)[])[];
    legend?: Snippet;
  }

  const MARGINS = { marginLeft: 40, marginRight: 24, marginTop: 28, marginBottom: 40 };

  const { summary, options, table, legend }: Props = $props();
  const { asTable } = $derived(statisticsText[preferences.language]);
  let height = $state(0);
  let isTableOpen = $state(false);
</script>

{#if legend}<div class="row muted legend">{@render legend()}</div>{/if}
<!-- Its room is kept from the start, so that nothing moves when it is drawn. -->
<div class="chart" bind:clientHeight={height}>
  {#if height > 0}
    {#key height}<Chart
        label={summary}
        options={(width) => ({ height, ...MARGINS, ...options(width) })}
      />{/key}
  {/if}
</div>
<details class="fold" bind:open={isTableOpen}>
  <summary class="muted">{asTable}</summary>
  {#if isTableOpen}
    {const [headings, ...rows] = $derived(table())}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <div class="table" tabindex="0" role="group" aria-label={summary}>
      <table>
        <thead>
          <tr>
            {#each headings as heading, column (column)}<th scope="col">{heading}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row, index (index)}
            <tr>
              {#each row as value, column (column)}<td>{value}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</details>

<style>
  .legend {
    gap: 0 0.9rem;
    margin-bottom: 0.25rem;
  }

  .chart {
    height: var(--graph-height, 220px);
    color: var(--muted);
  }

  .table {
    overflow-x: auto;
  }

  td {
    white-space: nowrap;
  }

  /* It is for screen readers and keys, and shows when they reach it. */
  details:not([open]) summary:not(:focus) {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
</style>
