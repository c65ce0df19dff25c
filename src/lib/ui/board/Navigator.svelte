<script lang="ts">
  import { navigatorText } from '#lib/text/navigator.ts';
  import type { Cells } from '#lib/core/cell.ts';
  import type { Palette } from '../art/palettes.ts';
  import Icon from '../shell/Icon.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { ZOOM_STEP } from './key-input.ts';
  import { paintOverview } from './overview.ts';
  import { framePoint, type Surface } from './surface.ts';
  import { movedTo, overflows, pannedBy, zoomedBy, type Viewport } from './viewport.ts';

  interface Props {
    surface: Surface;
    view: Viewport;
    cells: Cells;
    palette: Palette;
  }

  const LINE_PIXELS = 30;
  const ZOOMS = [
    ['plus', ZOOM_STEP],
    ['minus', 1 / ZOOM_STEP],
    ['fit', 0],
  ] as const;

  const props: Props = $props();
  // Derived one by one, so that a pan does not count as a change of the others.
  const { surface, view, cells, palette } = $derived(props);
  const t = $derived(navigatorText[preferences.language]);
  const { board, turned, lying, frame } = $derived(view);
  const whole = $derived({ width: lying.width * view.side, height: lying.height * view.side });
  const mapScale = $derived((frame.width < 500 ? 72 : 104) / Math.max(lying.width, lying.height));
  const mapWidth = $derived(Math.max(16, Math.round(lying.width * mapScale)));
  const mapHeight = $derived(Math.max(16, Math.round(lying.height * mapScale)));
  let map: HTMLCanvasElement | undefined = $state();
  let isInUse = $state(false);
  let corner = $state({ left: false, top: false });

  // It keeps to the side that can still be scrolled into view, so it hides no cell for good.
  $effect(() => {
    if (isInUse) return;
    const left = -view.x * 2 > whole.width - frame.width + 1 && view.x < 0;
    const top = -view.y * 2 > whole.height - frame.height + 1 && view.y < 0;
    corner.left = left;
    corner.top = top;
  });

  $effect(() => {
    if (map) paintOverview(map, { board, turned, lying }, cells, palette);
  });

  $effect(() => {
    const scroll = (event: WheelEvent): void => {
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
      const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
      const before = surface.view;
      if (event.ctrlKey || event.metaKey) {
        surface.view = zoomedBy(before, 1.003 ** dy, framePoint(surface, event));
      } else if (!overflows(before)) return;
      else if (event.shiftKey || whole.height <= frame.height + 1) {
        surface.view = pannedBy(before, dx + dy, 0);
      } else surface.view = pannedBy(before, dx, dy);
      event.preventDefault();
    };
    const { frame: element } = surface;
    element.addEventListener('wheel', scroll, { passive: false });
    return () => element.removeEventListener('wheel', scroll);
  });

  function goTo(event: PointerEvent): void {
    if (!map || event.buttons === 0) return;
    if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId);
    const x = (event.offsetX / mapWidth) * whole.width;
    const y = (event.offsetY / mapHeight) * whole.height;
    surface.view = movedTo(view, frame.width / 2 - x, frame.height / 2 - y);
  }
</script>

<div
  role="group"
  aria-label={t.view}
  class={['navigator', { ...corner }]}
  onpointerenter={() => (isInUse = true)}
  onpointerleave={() => (isInUse = false)}
>
  <div>
    {#each ZOOMS as [name, factor] (name)}
      <button
        aria-label={t[name]}
        title={t[name]}
        onclick={() => (surface.view = zoomedBy(view, factor))}
      >
        <Icon {name} />
      </button>
    {/each}
  </div>
  {#if overflows(view)}
    <div class="map" data-testid="minimap" aria-hidden="true">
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
  {/if}
</div>

<style>
  .navigator {
    position: absolute;
    right: 6px;
    bottom: 6px;
    display: flex;
    align-items: end;
    gap: 4px;
    contain: layout;
  }

  .left {
    right: auto;
    left: 6px;
  }

  .top {
    top: 6px;
    bottom: auto;
  }

  button {
    display: flex;
    width: 34px;
    min-height: 34px;
    margin-top: 2px;
    padding: 0;
    border-color: var(--muted);
  }

  .map {
    position: relative;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 4px;
    outline: 2px solid var(--card);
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
    will-change: translate;
  }
</style>
