<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Cells } from '#lib/core/cell.ts';
  import { gridOf, NO_CELL, type Size } from '#lib/core/grid.ts';
  import type { MoveEvent } from '#lib/machine/game-events.ts';
  import { terms } from '#lib/text/terms.ts';
  import { boardText } from '#lib/text/board.ts';
  import { PALETTES } from '../art/palettes.ts';
  import { regainFocus } from '../kit/focus.ts';
  import OnDemand from '../kit/OnDemand.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { AriaGrid, type NoteOf } from './view/aria-grid.ts';
  import HoldRing from './HoldRing.svelte';
  import { bindInput } from './input/bind.ts';
  import type { Painting } from './input/brush.ts';
  import {
    anchorOf,
    carriedOver,
    intoPlaces,
    recalled,
    remember,
    spotlit,
  } from './view/framing.ts';
  import { Painter } from './view/painter.ts';
  import type { HoldCue, Surface } from './input/surface.ts';
  import {
    NAVIGATOR,
    boardPoint,
    closeUpOf,
    layOut,
    SMALLEST_DRAWN_SIDE,
    type Point,
    type Viewport,
  } from './view/viewport.ts';
  import './view/grid.css';

  interface Props {
    /** Names the game on show. A gesture that began in one makes no move in the next. */
    round?: string;
    size: Size;
    cells: Cells;
    /** The space that the board may fill, in CSS pixels. */
    room: Size;
    /** The latest move's cell, which openings ripple from. */
    lastCell?: number;
    /** Cells to bring into sight together, such as those that a hint names. */
    spotlight?: readonly number[];
    /** Changes when they are asked for again, and so brings them back into sight. */
    request?: number;
    /** The game's own board: it has the player's cell size, and its zoom and place are remembered. */
    isMain?: boolean;
    /** The Dig/Flag switch, where one is shown. */
    tapFlags?: boolean;
    /** A wide board does not lie on its side, even on an upright screen. */
    isUpright?: boolean;
    /** Nothing is left to do on it, so it shows whole even in small cells. */
    isPicture?: boolean;
    /** With one, the left button and one finger paint cells. Keys still end in `onmove`. */
    brush?: Painting;
    noteOf?: NoteOf;
    /** Shown in place of the cells, which are then hidden from screen readers too. */
    cover?: Snippet;
    /** Without it the board can be read but not played. */
    onmove?: (move: MoveEvent) => void;
    onpress?: (isPressed: boolean) => void;
    /** The pointer, in cells of the upright board. */
    onpoint?: (point: Point, buttons: number, at: number) => void;
    overlay?: Snippet<[Viewport]>;
    /** Like `overlay`, but it may lie outside the frame. */
    rim?: Snippet<[Viewport]>;
  }

  const SETTLE_MS = 120;

  const {
    round,
    size,
    cells,
    room,
    lastCell = NO_CELL,
    spotlight = [],
    request,
    isMain = false,
    tapFlags = false,
    isUpright = false,
    isPicture = false,
    brush,
    noteOf,
    cover,
    onmove,
    onpress,
    onpoint,
    overlay,
    rim,
  }: Props = $props();

  const t = $derived(boardText[preferences.language]);
  const width = $derived(size.width);
  const height = $derived(size.height);
  const gridName = $derived(size.grid);
  const board = $derived({ width, height, grid: gridName });
  const hasPlainFlag = $derived(preferences.settings.plainFlag);
  const dimsFinished = $derived(preferences.settings.dimsFinished);
  const palette = $derived({ ...PALETTES[preferences.theme], hasPlainFlag, dimsFinished });
  const isPlayable = $derived(onmove !== undefined);
  const isCovered = $derived(cover !== undefined);
  // As text, so that the same cells in a new list do not undo the player's panning.
  const inSight = $derived(spotlight.join());
  const cellSize = $derived(isMain ? preferences.settings.cellSize : 0);
  const portrait = new MediaQuery('orientation: portrait');
  let pixelRatio = $state(devicePixelRatio);
  let cue: HoldCue | null = $state.raw(null);
  let frame: HTMLElement;
  let canvas: HTMLCanvasElement;
  let gridElement: HTMLElement;
  let painter: Painter;
  let grid: AriaGrid;

  let drawn: Viewport | undefined;

  const laidOut = $derived(
    layOut(board, room, {
      pixelRatio,
      cellSize,
      isPortrait: portrait.current,
      isUpright,
      isPicture,
    }),
  );
  let view = $derived(drawn ? carriedOver(laidOut, drawn) : isMain ? recalled(laidOut) : laidOut);

  /** Cells too far apart to be read together are visited in turn. */
  const places = $derived(
    inSight
      ? intoPlaces(
          laidOut,
          untrack(() => spotlight),
          laidOut.zoom,
        )
      : [],
  );
  let place = $derived((void places, 0));

  const isOverview = $derived(view.side < SMALLEST_DRAWN_SIDE);

  // Cells that are too small to read are not painted either: a press zooms in.
  const heldBrush = $derived(isOverview ? undefined : brush);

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
      if (isOverview) view = closeUpOf(view, move.cell);
      else onmove?.(move);
    },
    press(pressed) {
      if (painter.press(isPlayable ? pressed : [])) onpress?.(isPlayable && pressed.length > 0);
    },
    cue: (next) => (cue = isPlayable ? next : null),
    point: (point, buttons, at) => onpoint?.(boardPoint(view, point), buttons, at),
  };

  function spot(lit: readonly number[], usualZoom: number): void {
    view = spotlit(view, lit, usualZoom);
    // The keyboard begins on a marked start, since any other cell may be a mine.
    const anchor = noteOf?.(lit[0])?.isStart ? lit[0] : anchorOf(view, lit);
    if (anchor === undefined || isCovered) return;
    grid.update(view, { cells, describe: t.cell, noteOf });
    grid.setCursor(anchor, frame.contains(document.activeElement));
  }

  export function focus(cell?: number): void {
    regainFocus(() => grid.setCursor(cell ?? grid.cursor, true));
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
    drawn = view;
    if (isMain) remember(view);
    const resting = setTimeout(() => grid.settle(), SETTLE_MS);
    return () => clearTimeout(resting);
  });

  $effect(() => {
    const { zoom } = laidOut;
    const lit = places[place];
    void request;
    if (lit) untrack(() => spot(lit, zoom));
  });

  $effect(() => {
    void round;
    const options = {
      ...preferences.settings,
      tapFlags,
      glides: preferences.allowsMotion,
      drawsFocus: isPlayable,
    };
    const painting = heldBrush;
    return isCovered ? undefined : untrack(() => bindInput(surface, grid, options, painting));
  });
</script>

<svelte:window bind:devicePixelRatio={pixelRatio} />

<div class={['board', view.navigator]}>
  <div class="window" style:width="{view.frame.width}px" style:height="{view.frame.height}px">
    <div
      class="frame"
      data-aim={isOverview ? 'overview' : `cells ${round}`}
      hidden={isCovered}
      bind:this={frame}
    >
      <canvas aria-hidden="true" bind:this={canvas}></canvas>
      <div
        role="grid"
        class={{ turned: view.turned, staggered: gridOf(board).stagger }}
        aria-label={gridName
          ? `${terms[preferences.language].grids[gridName]}. ${t.label}`
          : t.label}
        aria-rowcount={height}
        aria-colcount={width}
        bind:this={gridElement}
      ></div>
      {@render overlay?.(view)}
    </div>
    {@render cover?.()}
    {@render rim?.(view)}
  </div>
  {#if !import.meta.env.SSR && view.navigator}
    <!-- The strip has its room before it has loaded, so that the board does not move. -->
    <div
      class={{ covered: isCovered }}
      style:min-height={view.navigator === 'below' ? `${NAVIGATOR.below}px` : undefined}
      style:min-width={view.navigator === 'beside' ? `${NAVIGATOR.beside}px` : undefined}
    >
      <OnDemand
        load={() => import('./Navigator.svelte')}
        props={{
          view,
          cells,
          palette,
          onview: (next) => (view = next),
          stop: place,
          stops: places.length,
          onstop: (next) => (place = next),
        }}
      />
    </div>
  {/if}
</div>
{#if cue}<HoldRing {cue} holdMs={preferences.settings.holdMs} />{/if}

<style>
  .board {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: fit-content;
    margin: 0 auto;
  }

  .beside {
    flex-direction: row;
  }

  .window {
    position: relative;
  }

  .covered {
    visibility: hidden;
  }

  .frame {
    position: absolute;
    inset: 0;
    overflow: clip;
    contain: strict;
    border-radius: calc(var(--radius) / 3);
    box-shadow: 0 0 0 1px var(--edge, transparent);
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
