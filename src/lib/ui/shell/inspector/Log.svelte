<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Handling } from '#lib/inspect/actors.ts';
  import type { ChartState } from '#lib/inspect/chart.ts';
  import type { DrawnMachine } from '#lib/inspect/level.ts';
  import { rowWords } from './rows.ts';
  import { inspectText } from './text.ts';

  interface Props {
    rows: readonly Handling[];
    chart: ChartState;
    drawn: DrawnMachine | undefined;
    chosen: Handling | undefined;
    onchoose: (row: Handling) => void;
  }

  const { rows, chart, drawn, chosen, onchoose }: Props = $props();
  const { language } = $derived(preferences);
</script>

<ol aria-label={inspectText[language].events} data-testid="events">
  {#each rows as row (row)}
    {const words = $derived(rowWords(row, chart, drawn, language))}
    <li>
      <button class="quiet" aria-pressed={row === chosen} onclick={() => onchoose(row)}>
        <span><span><b>{words.event}</b> {words.states}</span> <span>{words.outcome}</span></span>
        {#each words.steps as [what, where], index (index)}
          <span class="muted"><span>{what}</span> <span>{where}</span></span>
        {/each}
      </button>
    </li>
  {:else}
    <li class="muted">{inspectText[language].empty}</li>
  {/each}
</ol>

<style>
  ol {
    min-height: 0;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
  }

  button {
    display: grid;
    justify-content: stretch;
    gap: 0;
    width: 100%;
    padding: var(--space-xs) var(--space-s);
    border-radius: calc(var(--radius) * 0.7);
    font-size: var(--text-s);
    font-weight: 500;
    line-height: 1.25;
    text-align: start;
  }

  li button[aria-pressed='true'] {
    border-color: transparent;
  }

  button > span {
    display: flex;
    justify-content: space-between;
    gap: var(--space-m);
  }

  span span:last-child {
    text-align: end;
  }

  b {
    margin-right: var(--space-xs);
    font-weight: 900;
  }
</style>
