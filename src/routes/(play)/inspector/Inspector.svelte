<script lang="ts">
  import { X } from 'lucide';
  import { onDestroy, untrack } from 'svelte';
  import type { AnyActorRef } from 'xstate';
  import { allActors, treeOf, watchActors } from '#lib/inspect/actors.ts';
  import { chartOf, eventName } from '#lib/inspect/chart.ts';
  import { HOSTED_INSPECTOR, openStately } from '#lib/inspect/stately.ts';
  import { readLocal } from '#lib/platform/storage/local.ts';
  import ActorTree from './ActorTree.svelte';
  import { inspectText } from './text.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import Chart from './Chart.svelte';
  import '#lib/ui/kit/fields.css';

  interface Row {
    readonly number: number;
    readonly event: string;
    readonly before: string;
    readonly after: string;
    readonly isIgnored: boolean;
  }

  const MOST_ROWS = 100;

  const { root, onclose }: { root: AnyActorRef; onclose: () => void } = $props();
  const t = $derived(inspectText[preferences.language]);
  let tree = $derived(treeOf(root));
  let chosen = $state('app/game');
  const node = $derived(allActors(tree).find(({ path }) => path === chosen) ?? tree);
  const machine = $derived(node.machine);
  const chart = $derived(machine && chartOf(machine));
  /** By actor. Its ticks are kept apart, so that they never push moves out of the log. */
  let logs: Record<string, readonly Row[] | undefined> = $state.raw({});
  let showsTicks = $state(false);
  let isBlocked = $state(false);
  let closeStately: (() => void) | null = null;
  let count = 0;

  const rows = $derived(
    [node.actor.id, ...(showsTicks ? [`${node.actor.id} ticks`] : [])]
      .flatMap((name) => logs[name] ?? [])
      .sort((a, b) => b.number - a.number),
  );

  $effect(() =>
    watchActors(root, ({ actor, event, ...rest }) => {
      const name = 'cell' in event ? `${event.type} ${event.cell}` : eventName(event.type);
      const log = event.type.includes('tick') ? `${actor.id} ticks` : actor.id;
      const earlier = untrack(() => logs);
      const row = { ...rest, number: count++, event: name };
      logs = { ...earlier, [log]: [row, ...(earlier[log] ?? [])].slice(0, MOST_ROWS) };
      tree = treeOf(root);
    }),
  );

  onDestroy(() => closeStately?.());

  function connect(): void {
    closeStately?.();
    // A stored value, not a link parameter, so that no link can send a game elsewhere.
    closeStately = openStately(root, String(readLocal('inspectorUrl') ?? HOSTED_INSPECTOR));
    isBlocked = !closeStately;
  }
</script>

<section class="card" aria-label={t.title} tabindex="-1" data-own-keys>
  <div class="row">
    <h2>{t.title}</h2>
    <button onclick={connect} title={t.statelyNote}>{t.stately}</button>
    <button class="quiet" aria-label={shellText[preferences.language].close} onclick={onclose}>
      <Icon icon={X} />
    </button>
  </div>
  {#if isBlocked}<p class="error" role="alert">{t.blocked}</p>{/if}
  <ActorTree root={tree} bind:chosen />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <div class="chart" role="group" aria-label={node.actor.id} tabindex="0">
    {#if chart}<Chart {chart} active={node.state} />{/if}
  </div>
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
          {#each rows as { number, event, before, after, isIgnored } (number)}
            <tr class={{ muted: isIgnored }}>
              <td>{event}</td><td>{before}</td><td class={{ changed: before !== after }}>
                {isIgnored ? t.ignored : after}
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
    outline: 0;
  }

  h2 {
    margin: 0 auto 0 0;
    font-size: 1rem;
  }

  p {
    margin: 0;
  }

  .chart {
    flex: 5 1 0;
    overflow: auto;
  }

  tr.muted {
    font-size: inherit;
    font-style: italic;
  }

  .log {
    flex: 2 1 0;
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
