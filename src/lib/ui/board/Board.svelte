<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Cells } from '#lib/core/cell.ts';
  import { NO_CELL, type Size } from '#lib/core/grid.ts';
  import type { MoveEvent } from '#lib/machine/game.ts';
  import { boardText } from '#lib/text/board.ts';
  import { PALETTES } from '../art/palettes.ts';
  import OnDemand from '../shell/OnDemand.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { AriaGrid, type NoteOf } from './aria-grid.ts';
  import HoldRing from './HoldRing.svelte';
  import { listenToKeys } from './key-input.ts';
  import { listenToMouse } from './mouse-input.ts';
  import { Painter } from './painter.ts';
  import type { Surface } from './surface.ts';
  import { listenToTouch, type HoldCue } from './touch-input.ts';
  import {
    boardPoint,
    closeUpOf,
    layOut,
    overflows,
    showing,
    SMALLEST_DRAWN_SIDE,
    type Point,
    type Viewport,
  } from './viewport.ts';
  import './grid.css';

  interface Props {
    size: Size;
    cells: Cells;
    /** The space that the board may fill, in CSS pixels. */
    room: Size;
    /** The latest move's cell, which openings ripple from. */
    lastCell?: number;
    /** A cell to keep in sight, such as the marked start. */
    spotlight?: number | null;
    noteOf?: NoteOf;
    /** Shown in place of the cells, which are then hidden from screen readers too. */
    cover?: Snippet;
    /** Without it the board can be read but not played. */
    onmove?: (move: MoveEvent) => void;
    onpress?: (isPressed: boolean) => void;
    /** The pointer, in cells of the upright board. */
    onpoint?: (point: Point, buttons: number, at: number) => void;
    overlay?: Snippet<[Viewport]>;
  }

  const SETTLE_MS = 120;

  const {
    size,
    cells,
    room,
    lastCell = NO_CELL,
    spotlight = null,
    noteOf,
    cover,
    onmove,
    onpress,
    onpoint,
    overlay,
  }: Props = $props();

  const t = $derived(boardText[preferences.language]);
  const width = $derived(size.width);
  const height = $derived(size.height);
  const board = $derived({ width, height });
  const palette = $derived(PALETTES[preferences.theme]);
  const isPlayable = $derived(onmove !== undefined);
  const isCovered = $derived(cover !== undefined);
  const inSight = $derived(spotlight);
  let pixelRatio = $state(devicePixelRatio);
  let cue: HoldCue | null = $state.raw(null);
  let frame: HTMLElement;
  let canvas: HTMLCanvasElement;
  let gridElement: HTMLElement;
  let painter: Painter;
  let grid: AriaGrid;

  const laidOut = $derived(layOut(board, room, pixelRatio));
  let view = $derived(
    showing(
      laidOut,
      untrack(() => grid?.cursor ?? 0),
    ),
  );

  const surface: Surface = {
    get frame() {
      return frame;
    },
    get cells() {
      return cells;
    },
    get view() {
      return view;
    },
    set view(next) {
      view = next;
    },
    move(move) {
      if (move.cell === NO_CELL) return;
      // Cells that are too small to read are too small to hit, so the click zooms in.
      if (view.side < SMALLEST_DRAWN_SIDE) view = closeUpOf(view, move.cell);
      else onmove?.(move);
    },
    press(pressed) {
      if (painter.press(isPlayable ? pressed : [])) onpress?.(isPlayable && pressed.length > 0);
    },
    point: (point, buttons, at) => onpoint?.(boardPoint(view, point), buttons, at),
  };

  /** Runs `listen` with a signal that ends its listeners along with the calling effect. */
  function whileUncovered(listen: (signal: AbortSignal) => void): () => void {
    const listening = new AbortController();
    if (!isCovered) untrack(() => listen(listening.signal));
    return () => listening.abort();
  }

  export function focus(): void {
    grid.setCursor(grid.cursor, true);
  }

  $effect(() => {
    painter = new Painter(canvas);
    grid = untrack(() => new AriaGrid(gridElement, view, { cells, describe: t.cell, noteOf }));
    return () => painter.stop();
  });

  $effect(() => {
    const rippleFrom = preferences.allowsMotion ? lastCell : NO_CELL;
    painter.show({ view, cells, palette, rippleFrom });
    if (isCovered) grid.clear();
    else grid.update(view, { cells, describe: t.cell, noteOf });
  });

  $effect(() => {
    void view;
    const resting = setTimeout(() => grid.settle(), SETTLE_MS);
    return () => clearTimeout(resting);
  });

  $effect(() => {
    if (inSight !== null)
      view = showing(
        untrack(() => view),
        inSight,
      );
  });

  $effect(() => {
    const { settings } = preferences;
    return whileUncovered((signal) => {
      listenToMouse(surface, settings.leftChords, signal);
      listenToTouch(surface, settings, (next) => (cue = isPlayable ? next : null), signal);
    });
  });

  $effect(() => {
    const options = { ...preferences.settings, drawsFocus: isPlayable };
    return whileUncovered((signal) => listenToKeys(surface, grid, options, signal));
  });
</script>

<svelte:window bind:devicePixelRatio={pixelRatio} />

<div class="board" style:width="{view.frame.width}px" style:height="{view.frame.height}px">
  <div class="frame" hidden={isCovered} bind:this={frame}>
    <canvas aria-hidden="true" bind:this={canvas}></canvas>
    <div
      role="grid"
      class={{ turned: view.turned }}
      aria-label={t.label(board)}
      aria-rowcount={height}
      aria-colcount={width}
      bind:this={gridElement}
    ></div>
    {@render overlay?.(view)}
  </div>
  {@render cover?.()}
  {#if !import.meta.env.SSR && !isCovered && (overflows(laidOut) || overflows(view))}
    <OnDemand load={() => import('./Navigator.svelte')} props={{ surface, view, cells, palette }} />
  {/if}
</div>
{#if cue}<HoldRing {cue} holdMs={preferences.settings.holdMs} />{/if}

<style>
  .board {
    position: relative;
    margin: 0 auto;
  }

  .frame {
    position: absolute;
    inset: 0;
    overflow: clip;
    contain: strict;
    border-radius: calc(var(--radius) / 3);
    box-shadow: 0 0 0 1px var(--line);
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
