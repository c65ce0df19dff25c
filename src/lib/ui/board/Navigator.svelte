<script lang="ts">
  import { MapPin, Maximize, Minus, Plus } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Cells } from '#lib/core/cell.ts';
  import { navigatorText } from '#lib/text/navigator.ts';
  import type { Palette } from '../art/palettes.ts';
  import Icon from '../kit/Icon.svelte';
  import { paintOverview } from './view/overview.ts';
  import {
    movedTo,
    NAVIGATOR,
    overflows,
    ZOOM_STEP,
    zoomedBy,
    type Viewport,
  } from './view/viewport.ts';

  interface Props {
    view: Viewport;
    cells: Cells;
    palette: Palette;
    onview: (view: Viewport) => void;
    /** Which of the places that the coach names is in view, from 0, and how many there are. */
    stop: number;
    stops: number;
    onstop: (stop: number) => void;
  }

  const ZOOMS = [
    ['plus', ZOOM_STEP],
    ['minus', 1 / ZOOM_STEP],
    ['fit', 0],
  ] as const;
  /** The most that the map may take, inside its border. */
  const MAP_ROOM = { below: { width: 96, height: 40 }, beside: { width: 56, height: 96 } };

  const { view, cells, palette, onview, stop, stops, onstop }: Props = $props();
  const t = $derived(navigatorText[preferences.language]);
  // Derived one by one, so that a pan does not count as a change of the others.
  const { board, turned, onScreen, extent, frame } = $derived(view);
  const place = $derived(view.navigator ?? 'below');
  const whole = $derived({
    width: extent.width * view.side,
    height: extent.height * view.side,
  });
  const mapScale = $derived(
    Math.min(MAP_ROOM[place].width / onScreen.width, MAP_ROOM[place].height / onScreen.height),
  );
  const mapWidth = $derived(Math.max(24, Math.round(onScreen.width * mapScale)));
  const mapHeight = $derived(Math.max(24, Math.round(onScreen.height * mapScale)));
  let map: HTMLCanvasElement | undefined = $state();

  $effect(() => {
    if (map) paintOverview(map, { board, turned, onScreen }, cells, palette);
  });

  function goTo(event: PointerEvent): void {
    if (event.type === 'pointerdown') map?.setPointerCapture(event.pointerId);
    else if (!map?.hasPointerCapture(event.pointerId)) return;
    const x = (event.offsetX / mapWidth) * whole.width;
    const y = (event.offsetY / mapHeight) * whole.height;
    onview(movedTo(view, frame.width / 2 - x, frame.height / 2 - y));
  }
</script>

<!-- It has a strip of its own and stays once it is there, so a second press never lands on a cell. -->
<div
  role="group"
  aria-label={t.view}
  class={['navigator', place]}
  style:--strip="{NAVIGATOR[place]}px"
>
  {#each ZOOMS as [name, factor] (name)}
    <button aria-label={t[name]} title={t[name]} onclick={() => onview(zoomedBy(view, factor))}>
      <Icon icon={{ plus: Plus, minus: Minus, fit: Maximize }[name]} />
    </button>
  {/each}
  {#if stops > 1}
    <button
      class="stops"
      aria-label={t.nextPlace(stop + 1, stops)}
      onclick={() => onstop((stop + 1) % stops)}
    >
      <Icon icon={MapPin} size={16} />{stop + 1}/{stops}
    </button>
  {/if}
  <div
    class={['map', { idle: !overflows(view) }]}
    data-testid="minimap"
    aria-hidden="true"
    title={t.drag}
  >
    {#key `${mapWidth}x${mapHeight}`}
      <canvas
        width={mapWidth}
        height={mapHeight}
        bind:this={map}
        onpointerdown={goTo}
        onpointermove={goTo}
      ></canvas>
    {/key}
    <i
      style:translate="{(-view.x / whole.width) * mapWidth}px {(-view.y / whole.height) *
        mapHeight}px"
      style:width="{(frame.width / whole.width) * mapWidth}px"
      style:height="{(frame.height / whole.height) * mapHeight}px"
    ></i>
  </div>
</div>

<style>
  .navigator {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }

  .below {
    align-items: end;
    height: var(--strip);
  }

  .beside {
    flex-direction: column;
    width: var(--strip);
    padding-left: 6px;
  }

  button {
    flex: none;
    width: 44px;
    height: 44px;
    padding: 0;
  }

  .stops {
    gap: 2px;
    width: 60px;
    border-color: var(--accent);
    background: var(--soft);
    font-size: var(--text-s);
  }

  .map {
    position: relative;
    flex: none;
    overflow: hidden;
    border: 2px solid var(--muted);
    border-radius: 4px;
  }

  .idle {
    visibility: hidden;
  }

  canvas {
    display: block;
    cursor: pointer;
    touch-action: none;
  }

  i {
    position: absolute;
    top: 0;
    left: 0;
    min-width: 6px;
    min-height: 6px;
    border: 2px solid #1034a6;
    outline: 1px solid #fff;
    pointer-events: none;
  }
</style>
