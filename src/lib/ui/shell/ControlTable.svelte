<script lang="ts">
  import { controlsText, type ControlRows } from '#lib/text/controls.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const { rows }: { rows: ControlRows } = $props();
  const t = $derived(controlsText[preferences.language]);
</script>

<table>
  <thead class="unseen">
    <tr>
      {#each t.columns as column (column)}<th>{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [input, effect] (input)}
      <tr>
        <th scope="row" aria-label={t.spokenKeys[input]}><kbd>{input}</kbd></th><td>{effect}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-s);
    line-height: 1.3;
  }

  tbody tr > :is(th, td) {
    padding: var(--space-xs) 0;
    border: 0;
    text-align: start;
  }

  tbody tr > th {
    width: 32%;
    padding-right: var(--space-m);
  }

  kbd {
    display: inline-block;
    padding: var(--space-xs) var(--space-s);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--well);
    font: inherit;
    font-weight: 800;
  }
</style>
