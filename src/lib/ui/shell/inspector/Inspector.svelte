<script lang="ts">
  import { ChevronLeft, ExternalLink, X } from 'lucide';
  import { onDestroy, onMount } from 'svelte';
  import charts from 'virtual:charts';
  import { isMachineSnapshot, type AnyActorRef, type AnyMachineSnapshot } from 'xstate';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { livingActors, watchActors, type Handling } from '#lib/inspect/actors.ts';
  import { chartOf, isWithin, leafPaths } from '#lib/inspect/chart.ts';
  import { levelsOf } from '#lib/inspect/level.ts';
  import { HOSTED_INSPECTOR, openStately } from '#lib/inspect/stately.ts';
  import { readLocal } from '#lib/platform/storage/local.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Icon from '../../kit/Icon.svelte';
  import Chart from './Chart.svelte';
  import Log from './Log.svelte';
  import { whyDeaf } from './rows.ts';
  import { inspectText } from './text.ts';
  import './inspector.css';

  const MOST_ROWS = 100;

  const { onclose }: { onclose: () => void } = $props();
  const { appActor, gameActor } = useSession();
  const { language } = $derived(preferences);
  const t = $derived(inspectText[language]);
  const logs = new WeakMap<AnyActorRef, readonly Handling[]>();
  /** Counts the events, so that what is read from the actors is read again. */
  let heard = $state(0);
  let wanted: AnyActorRef = $state.raw(gameActor);
  let showsTicks = $state(false);
  let isBlocked = $state(false);
  let closeStately: (() => void) | null = null;

  const machines = $derived(
    (void heard, livingActors(appActor))
      .filter((actor) => isMachineSnapshot(actor.getSnapshot()))
      .sort((a, b) => Number(b === gameActor) - Number(a === gameActor)),
  );
  const actor = $derived(machines.includes(wanted) ? wanted : gameActor);
  const snapshot: AnyMachineSnapshot = $derived((void heard, actor.getSnapshot()));
  const machine = $derived(snapshot.machine);
  const chart = $derived(chartOf(machine));
  const drawn = $derived(charts[machine.id]);
  const active = $derived(leafPaths(snapshot.value));
  let unfolded = $derived((void actor, ''));
  const level = $derived(levelsOf(chart).find(({ path }) => path === unfolded) ?? chart);
  const drawing = $derived(drawn?.levels[level.path]);

  const isTick = ({ event }: Handling): boolean => event.type.includes('tick');
  const rows = $derived(
    (void heard, logs.get(actor) ?? []).filter((row) => showsTicks || !isTick(row)),
  );
  const latest = $derived(rows.at(0));
  let chosen = $derived(latest);
  const lit = $derived(chosen?.transitions.map(({ id }) => id) ?? []);
  /** The level's own transitions, which hold whichever of its states is active. */
  const anywhere = $derived(
    level.transitions.filter(
      ({ event }, index, all) => event && all.findIndex((one) => one.event === event) === index,
    ),
  );

  onMount(() =>
    watchActors(appActor, (handling) => {
      const earlier = logs.get(handling.actor) ?? [];
      // A run of ticks is one row, so that they never push moves out of the log.
      const kept =
        isTick(handling) && earlier[0] && isTick(earlier[0]) ? earlier.slice(1) : earlier;
      logs.set(handling.actor, [handling, ...kept].slice(0, MOST_ROWS));
      // Actors also start while a page is drawn, when no state may change.
      queueMicrotask(() => heard++);
    }),
  );

  onDestroy(() => closeStately?.());

  function choose(row: Handling): void {
    chosen = row;
    const isInView = row.transitions.every(({ id }) => isWithin(id.split('#')[0], unfolded));
    if (!isInView) unfolded = '';
  }

  function connect(): void {
    closeStately?.();
    // A stored value, not a link parameter, so that no link can send a game elsewhere.
    closeStately = openStately(appActor, String(readLocal('inspectorUrl') ?? HOSTED_INSPECTOR));
    isBlocked = !closeStately;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (a click leaves the focus on the board, so its keys go on working) -->
<aside class="inspector card" aria-label={t.title} onmousedown={(event) => event.preventDefault()}>
  <div class="top">
    <div class="segments" role="group" aria-label={t.actors} data-testid="actors">
      {#each machines as one (one)}
        <button aria-pressed={one === actor} onclick={() => (wanted = one)}>{one.id}</button>
      {/each}
    </div>
    <button
      class="quiet icon"
      aria-label={t.stately}
      title="{t.stately}. {t.statelyNote}"
      onclick={connect}
    >
      <Icon icon={ExternalLink} />
    </button>
    <button class="quiet icon" aria-label={shellText[language].close} onclick={onclose}>
      <Icon icon={X} />
    </button>
  </div>
  <div class="anywhere muted">
    {#if unfolded}
      <button onclick={() => (unfolded = unfolded.split('.').slice(0, -1).join('.'))}>
        <Icon icon={ChevronLeft} size={16} />{unfolded}
      </button>
    {/if}
    {#if anywhere.length > 0}
      <p>
        {t.anyState}
        {#each anywhere as { id, event, target } (id)}
          <span data-lit={lit.includes(id)}>
            {event}{target ? ` → ${target.split('.')[0]}` : ''}
          </span>
        {/each}
      </p>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so keys must reach it) -->
  <div class="chart" role="group" aria-label={t.chart(actor.id, active.join(', '))} tabindex="0">
    {#if drawing}<Chart
        {level}
        {drawing}
        {active}
        {lit}
        onunfold={(path) => (unfolded = path)}
      />{/if}
  </div>
  <div class="remark">
    {#if isBlocked}
      <p class="error" role="alert">{t.blocked}</p>
    {:else}
      <p data-testid="why-deaf">{whyDeaf(chart, active.join(), language)}</p>
    {/if}
    <label class="check muted">
      <input type="checkbox" role="switch" bind:checked={showsTicks} /><span>{t.showTicks}</span>
    </label>
  </div>
  <Log {rows} {chart} {drawn} {chosen} onchoose={choose} />
</aside>
