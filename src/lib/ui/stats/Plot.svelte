<script lang="ts" module>
  export interface Axis {
    readonly title: string;
    /** Each tick's place along the axis, from 0 to 1, and its label. */
    readonly ticks: readonly (readonly [at: number, label: string])[];
  }

  /** Turns a place from 0 to 1 along an axis into pixels. */
  export type Place = (share: number) => number;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { statisticsText } from '#lib/text/statistics.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    across: Axis;
    up: Axis;
    /** What the chart says, in a sentence. */
    summary: string;
    /** The same data for those who cannot see it, headings first. */
    table: readonly (readonly (string | number)[])[];
    children: Snippet<[x: Place, y: Place]>;
  }

  const HEIGHT = 250;
  const MARGIN = { left: 44, right: 24, top: 28, bottom: 42 };

  const { across, up, summary, table, children }: Props = $props();
  let width = $state(600);
  let isTableOpen = $state(false);
  const x: Place = (share) => MARGIN.left + share * (width - MARGIN.left - MARGIN.right);
  const y: Place = (share) => MARGIN.top + (1 - share) * (HEIGHT - MARGIN.top - MARGIN.bottom);
</script>

<p>{summary}</p>
<div bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT} role="img" aria-label={summary}>
    <text x="0" y="12">{up.title}</text>
    {#each up.ticks as [at, label] (at)}
      <line x1={x(0)} x2={x(1)} y1={y(at)} y2={y(at)} />
      <text x={x(0) - 8} y={y(at) + 4} text-anchor="end">{label}</text>
    {/each}
    {#each across.ticks as [at, label] (at)}
      <line x1={x(at)} x2={x(at)} y1={y(0)} y2={y(0) + 5} />
      <text x={x(at)} y={y(0) + 19} text-anchor="middle">{label}</text>
    {/each}
    <text x={x(0.5)} y={HEIGHT - 4} text-anchor="middle">{across.title}</text>
    {@render children(x, y)}
  </svg>
</div>
<details bind:open={isTableOpen}>
  <summary class="muted">{statisticsText[preferences.language].asTable}</summary>
  {#if isTableOpen}
    <table>
      <thead>
        <tr>
          {#each table[0] as heading (heading)}<th>{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.slice(1) as row, index (index)}
          <tr>
            {#each row as value, column (column)}<td>{value}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</details>

<style>
  svg {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--muted);
    font-size: 12px;
  }

  line {
    stroke: var(--line);
  }

  summary {
    line-height: var(--control);
    cursor: pointer;
  }
</style>
