<script lang="ts">
  import { controlsText, type ControlRows } from '#lib/text/controls.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const { rows }: { rows: ControlRows } = $props();
  const t = $derived(controlsText[preferences.language]);
</script>

<table>
  <thead>
    <tr>
      {#each t.columns as column (column)}<th>{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [input, effect] (input)}
      <tr><th scope="row" aria-label={t.spokenKeys[input]}>{input}</th><td>{effect}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
  }

  th,
  td {
    padding: 0.35rem 0.5rem 0.35rem 0;
    text-align: start;
  }

  th {
    width: 36%;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }
</style>
