<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Cells } from '#lib/core/cell.ts';
  import { NO_CELL, type Size } from '#lib/core/grid.ts';
  import type { MoveEvent } from '#lib/machine/game.ts';
  import { boardText } from '#lib/text/board.ts';
  import { PALETTES } from '../art/palettes.ts';
  import { preferences } from '../shell/preferences.svelte.ts';
  import { AriaGrid, type CellNote } from './aria-grid.ts';
  import { listenToMouse } from './mouse-input.ts';
  import { Painter } from './painter.ts';
  import type { Surface } from './surface.ts';
  import { boardPoint, layOut, type Point, type Viewport } from './viewport.ts';
  import './grid.css';

  interface Props {
    size: Size;
    cells: Cells;
    /** The space that the board may fill, in CSS pixels. */
    room: Size;
    /** The latest move's cell, which openings ripple from. */
    lastCell?: number;
    noteOf?: (cell: number) => CellNote | undefined;
    /** Without it the board can be read but not played. */
    onmove?: (move: MoveEvent) => void;
    onpress?: (isPressed: boolean) => void;
    /** The pointer, in cells of the upright board. */
    onpoint?: (point: Point, buttons: number, at: number) => void;
    overlay?: Snippet<[Viewport]>;
  }

  const {
    size,
    cells,
    room,
    lastCell = NO_CELL,
    noteOf = () => undefined,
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
  const leftChords = $derived(preferences.settings.leftChords);
  let pixelRatio = $state(devicePixelRatio);
  let view = $derived(layOut(board, room, pixelRatio));
  let pressed: readonly number[] = $state.raw([]);
  let frame: HTMLElement;
  let canvas: HTMLCanvasElement;
  let gridElement: HTMLElement;
  let painter: Painter;
  let grid: AriaGrid;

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
      if (move.cell !== NO_CELL) onmove?.(move);
    },
    press(next) {
      const shown = onmove ? next : [];
      if (String(shown) === String(pressed)) return;
      pressed = shown;
      onpress?.(shown.length > 0);
    },
    point: (point, buttons, at) => onpoint?.(boardPoint(view, point), buttons, at),
  };

  $effect(() => {
    painter = new Painter(canvas);
    grid = untrack(() => new AriaGrid(gridElement, view, { cells, describe: t.cell, noteOf }, 0));
    return () => painter.stop();
  });

  $effect(() => {
    const rippleFrom = preferences.allowsMotion ? lastCell : NO_CELL;
    painter.show({ view, cells, palette, pressed, rippleFrom });
  });

  $effect(() => grid.update(view, { cells, describe: t.cell, noteOf }));

  $effect(() => {
    const listening = new AbortController();
    listenToMouse(surface, leftChords, listening.signal);
    return () => listening.abort();
  });
</script>

<svelte:window bind:devicePixelRatio={pixelRatio} />

<div
  class="frame"
  style:width="{view.frame.width}px"
  style:height="{view.frame.height}px"
  bind:this={frame}
>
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

<style>
  .frame {
    position: relative;
    margin: 0 auto;
    overflow: clip;
    contain: strict;
    border-radius: calc(var(--radius) / 3);
    box-shadow: 0 0 0 1px var(--line);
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
