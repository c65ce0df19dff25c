<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { allStates, isWithin, type ChartState } from '#lib/inspect/chart.ts';
  import { firstFew, MOST_SHOWN, type Box, type Drawing } from '#lib/inspect/level.ts';
  import { inspectText } from './text.ts';

  interface Props {
    level: ChartState;
    drawing: Drawing;
    /** The paths of the innermost active states. */
    active: readonly string[];
    /** The ids of the transitions to light. */
    lit: readonly string[];
    onunfold: (path: string) => void;
  }

  /** The drawing is in pixels at this size of type, and grows with it. */
  const TYPE = 14;

  const { level, drawing, active, lit, onunfold }: Props = $props();
  const t = $derived(inspectText[preferences.language]);
  const id = $props.id();
  const isActive = ({ path }: ChartState): boolean => active.some((leaf) => isWithin(leaf, path));
  const isLit = ({ ids }: { ids: readonly string[] }): boolean =>
    ids.some((one) => lit.includes(one));
  const placed = ({ x, y, width, height }: Box): string =>
    `left:${x / TYPE}em;top:${y / TYPE}em;width:${width / TYPE}em;height:${height / TYPE}em`;

  /** Its own, and those of the active states in it. */
  const invokedIn = (state: ChartState): string[] =>
    allStates(state)
      .filter((one) => isActive(one) || (one === state && one.children.length === 0))
      .flatMap(({ invokes }) => invokes);

  function chipsOf({ children }: ChartState): ChartState[] {
    const ordered = children.toSorted((a, b) => Number(b.isInitial) - Number(a.isInitial));
    if (children.length <= MOST_SHOWN) return ordered;
    return [ordered[0], ordered.slice(1).find(isActive) ?? ordered[1]];
  }
</script>

{#snippet head(state: ChartState)}
  <span class="head">
    <b>{state.name}</b>
    {#each invokedIn(state) as actor, index (index)}
      <span
        class={['actor', { alive: isActive(state) }]}
        data-actor={isActive(state) ? actor : undefined}
      >
        {actor}
      </span>
    {/each}
  </span>
{/snippet}

<div class="drawing" style:--width={drawing.width / TYPE} style:--height={drawing.height / TYPE}>
  <svg viewBox="0 0 {drawing.width} {drawing.height}" aria-hidden="true">
    {#each ['plain', 'lit'] as look (look)}
      <marker
        id="{id}-{look}"
        class={look}
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        markerWidth="8"
        markerHeight="8"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0 8 4 0 8z" />
      </marker>
    {/each}
    {#each drawing.arrows as arrow (arrow)}
      {const look = $derived(arrow.labels.some(isLit) ? 'lit' : 'plain')}
      <polyline class={look} points={arrow.points.join(' ')} marker-end="url(#{id}-{look})" />
    {/each}
  </svg>
  {#each drawing.boxes as box (box.path)}
    {const state = $derived(level.children.find(({ path }) => path === box.path))}
    {#if !state}
      <div class="box exit" style={placed(box)}>{box.path}</div>
    {:else if state.children.length === 0}
      <div
        class="box leaf"
        style={placed(box)}
        data-node={state.path}
        data-active={isActive(state)}
      >
        {@render head(state)}
      </div>
    {:else}
      {const chips = $derived(chipsOf(state))}
      <button
        class="box"
        style={placed(box)}
        data-node={state.path}
        data-active={isActive(state)}
        title={t.unfold(state.name)}
        onclick={() => onunfold(state.path)}
      >
        {@render head(state)}
        <span class="chips">
          {#each chips as chip (chip.path)}
            <span data-node={chip.path} data-active={isActive(chip)}>{chip.name}</span>
          {/each}
          {#if chips.length < state.children.length}<span>
              {t.more(state.children.length - chips.length)}
            </span>{/if}
        </span>
      </button>
    {/if}
  {/each}
  {#each drawing.arrows as arrow (arrow)}
    <div
      class={['label', { inline: arrow.label.height < TYPE * 2 }]}
      style={placed(arrow.label)}
      title={arrow.labels.map(({ text }) => text).join(', ')}
      data-arrow="{arrow.from} {arrow.to}"
    >
      {#each firstFew(arrow.labels, isLit) as label (label.text)}<span data-lit={isLit(label)}>
          {label.text}
        </span>{/each}
    </div>
  {/each}
</div>

<style>
  .drawing {
    position: relative;
    flex: none;
    width: calc(var(--width) * 1em);
    height: calc(var(--height) * 1em);
    margin: auto;
    font-size: clamp(14px, min(100cqw / var(--width), 100cqh / var(--height)), 18px);
    line-height: calc(16 / 14);
    white-space: nowrap;
  }

  .drawing > * {
    position: absolute;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .plain {
    color: var(--muted);
  }

  .lit {
    color: var(--stroke);
  }

  marker {
    fill: currentColor;
  }

  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.2;
    stroke-linejoin: round;
  }

  polyline.lit {
    stroke-width: 2.6;
  }

  .drawing .box {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: 0.25em;
    min-height: 0;
    padding: 0 0.4em;
    border: 1.5px solid var(--muted);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--card);
    font: inherit;
  }

  .drawing .box[data-active='true'] {
    border-color: var(--stroke);
    background: var(--soft);
    box-shadow: 0 0 0 1.5px var(--stroke);
  }

  .drawing .exit {
    border-style: dashed;
    color: var(--muted);
    text-align: center;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-left: 0.3em;
  }

  .leaf .head {
    flex-direction: column;
    padding: 0;
  }

  b {
    font-size: 1.1em;
    font-weight: 900;
  }

  button b {
    margin-right: auto;
  }

  .actor {
    padding: 0 0.5em;
    border: 1px dashed var(--muted);
    border-radius: var(--round);
    color: var(--muted);
  }

  .alive {
    border: 1px solid var(--good);
    background: var(--good);
    color: var(--card);
    font-weight: 700;
  }

  .chips {
    display: flex;
    gap: 0.25em;
  }

  .chips span {
    flex: 1 1 auto;
    overflow: hidden;
    padding: 0.25em 0;
    border-radius: calc(var(--radius) / 2);
    background: var(--well);
    text-overflow: ellipsis;
  }

  .chips [data-active='true'] {
    background: var(--fill);
    color: var(--on-fill);
    font-weight: 800;
  }

  .label {
    display: grid;
    color: var(--muted);
    font-weight: 600;
  }

  .inline {
    display: block;
  }

  .inline span:not(:last-child)::after {
    content: ', ';
  }

  [data-lit='true'] {
    color: var(--accent);
    font-weight: 900;
  }
</style>
