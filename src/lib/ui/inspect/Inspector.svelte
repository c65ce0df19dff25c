<script lang="ts">
  import { onDestroy } from 'svelte';
  import { chartOf, valuePath } from '#lib/machine/chart.ts';
  import { gameMachine, type GameActor } from '#lib/machine/game.ts';
  import { watchSteps } from '#lib/machine/watch.ts';
  import { inspectText } from '#lib/text/inspect.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../shell/Icon.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import Chart from './Chart.svelte';

  interface Row {
    readonly number: number;
    readonly event: string;
    readonly before: string;
    readonly after: string;
  }

  const MOST_ROWS = 100;

  const { actor, onclose }: { actor: GameActor; onclose: () => void } = $props();
  const t = $derived(inspectText[preferences.language]);
  let active = $derived(valuePath(actor.getSnapshot().value));
  // Kept apart, so that ticks never push moves out of the log.
  let moves: Row[] = $state.raw([]);
  let ticks: Row[] = $state.raw([]);
  let showsTicks = $state(false);
  let isBlocked = $state(false);
  let closeStately: (() => void) | null = null;
  let count = 0;

  const rows = $derived(
    showsTicks ? [...moves, ...ticks].sort((a, b) => b.number - a.number) : moves,
  );

  $effect(() =>
    watchSteps(actor, ({ event, before, after }) => {
      active = valuePath(after.value);
      const name = 'cell' in event ? `${event.type} ${event.cell}` : event.type;
      const row = { number: count++, event: name, before: valuePath(before.value), after: active };
      if (event.type === 'tick') ticks = [row, ...ticks].slice(0, MOST_ROWS);
      else moves = [row, ...moves].slice(0, MOST_ROWS);
    }),
  );

  onDestroy(() => closeStately?.());

  async function connect(): Promise<void> {
    const { openStately } = await import('#lib/platform/stately.ts');
    closeStately?.();
    closeStately = openStately(actor);
    isBlocked = !closeStately;
  }
</script>

<section class="card" aria-label={t.title}>
  <div class="row">
    <h2>{t.title}</h2>
    <button onclick={connect} title={t.statelyNote}>{t.stately}</button>
    <button class="quiet" aria-label={shellText[preferences.language].close} onclick={onclose}>
      <Icon name="close" />
    </button>
  </div>
  {#if isBlocked}<p class="error" role="alert">{t.blocked}</p>{/if}
  <Chart chart={chartOf(gameMachine)} {active} />
  <div class="row">
    <h2>{t.events}</h2>
    <label class="muted"><input type="checkbox" bind:checked={showsTicks} /> {t.showTicks}</label>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <div class="log" role="group" aria-label={t.events} tabindex="0">
    {#if rows.length === 0}
      <p class="muted">{t.empty}</p>
    {:else}
      <table>
        <thead>
          <tr>
            {#each t.columns as column (column)}<th>{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as { number, event, before, after } (number)}
            <tr>
              <td>{event}</td><td>{before}</td><td class={{ changed: before !== after }}>
                {after}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: max(520px, 100svh - 56px);
    margin: 0 12px 12px;
    padding: 8px 12px;
  }

  h2 {
    margin: 0 auto 0 0;
    font-size: 1rem;
  }

  p {
    margin: 0;
  }

  .log {
    flex: 1;
    overflow: auto;
  }

  table {
    width: 100%;
    table-layout: fixed;
    font:
      0.78rem/1.4 ui-monospace,
      monospace;
  }

  th {
    color: var(--muted);
    text-align: start;
  }

  td {
    overflow-wrap: anywhere;
  }

  .changed {
    color: var(--accent);
    font-weight: 700;
  }
</style>
