import { canOpen, isNumber, isOpen, type Cells } from '#lib/core/cell.ts';
import { clamp, neighbours, NO_CELL, type Size } from '#lib/core/grid.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { announce } from '../shell/announcer.svelte.ts';
import { shortcutOf } from '../shell/shortcut.ts';
import type { AriaGrid } from './aria-grid.ts';
import { framePoint, type Surface } from './surface.ts';
import { cellOnScreen, cellUnder, pannedBy, screenPlaceOf, showing, zoomedBy } from './viewport.ts';

export interface KeyOptions extends Pick<Settings, 'digKey' | 'flagKey' | 'keysAtPointer'> {
  /** Whether an arrow key brings the focus to the board from elsewhere on the page. */
  readonly drawsFocus: boolean;
}

type Step = readonly [across: number, down: number];

const ARROWS: Record<string, Step | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

const FOCUS_AFTER_MS = 150;

export const ZOOM_STEP = 1.3;
const ZOOMS: Record<string, number | undefined> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
  '0': 0,
};

/** The next number, wrapping round, that still has a neighbour to open. */
function nextOpenNumber(size: Size, cells: Cells, from: number, step: 1 | -1): number {
  for (let count = 1; count <= cells.length; count++) {
    const cell = (from + step * count + cells.length) % cells.length;
    if (!isNumber(cells[cell])) continue;
    if (neighbours(size, cell).some((neighbour) => canOpen(cells[neighbour]))) return cell;
  }
  return NO_CELL;
}

export function listenToKeys(
  surface: Surface,
  grid: AriaGrid,
  options: KeyOptions,
  signal: AbortSignal,
): void {
  const { frame } = surface;
  let pointer: PointerEvent | undefined;
  let pressedAt = -Infinity;
  let catchingUp: ReturnType<typeof setTimeout> | undefined;

  function goTo(cell: number): void {
    surface.view = showing(surface.view, cell);
    grid.moveTo(surface.view);
    grid.setCursor(cell, true);
  }

  function stepOf(key: string): Step | undefined {
    const page = Math.floor(surface.view.frame.height / surface.view.side);
    const jumps: typeof ARROWS = {
      home: [-Infinity, 0],
      end: [Infinity, 0],
      pageup: [0, -page],
      pagedown: [0, page],
    };
    return ARROWS[key] ?? jumps[key];
  }

  // Steps follow the screen, also on a board that is turned on its side.
  function walk([across, down]: Step): void {
    const { view } = surface;
    const { x, y } = screenPlaceOf(view, grid.cursor);
    const column = clamp(x + across, 0, view.lying.width - 1);
    goTo(cellOnScreen(view, column, clamp(y + down, 0, view.lying.height - 1)));
  }

  function act(cell: number, flags: boolean, at: number): void {
    const type = flags ? 'flag' : isOpen(surface.cells[cell]) ? 'chord' : 'reveal';
    grid.setCursor(cell, true);
    surface.move({ type, cell, at });
  }

  function handleOnBoard(key: string, { shiftKey }: KeyboardEvent): boolean {
    const { view, cells } = surface;
    const { cursor } = grid;
    const [arrow, step, zoom] = [ARROWS[key], stepOf(key), ZOOMS[key]];
    if (arrow && shiftKey) {
      const [across, down] = arrow;
      surface.view = pannedBy(
        view,
        (-across * view.frame.width) / 2,
        (-down * view.frame.height) / 2,
      );
    } else if (step) walk(step);
    else if (zoom !== undefined) surface.view = showing(zoomedBy(view, zoom), cursor);
    else if (key === 'a') announce((speech) => speech.around(view.board, cells, cursor));
    else if (key === 'j') {
      const next = nextOpenNumber(view.board, cells, cursor, shiftKey ? -1 : 1);
      if (next === NO_CELL) announce((speech) => speech.noOpenNumber);
      else goTo(next);
    } else return false;
    return true;
  }

  function handle(key: string, event: KeyboardEvent): boolean {
    const hasFocus = grid.cellOf(event.target) !== undefined;
    const isBound = key === options.digKey || key === options.flagKey;
    const pointed =
      isBound && pointer ? cellUnder(surface.view, framePoint(surface, pointer)) : NO_CELL;
    if (pointed !== NO_CELL || (hasFocus && (isBound || key === 'enter'))) {
      const cell = pointed === NO_CELL ? grid.cursor : pointed;
      // A key that is still down from resuming, or is held too long, makes no further move.
      if (!event.repeat) act(cell, key === options.flagKey, event.timeStamp);
      return true;
    }
    if (hasFocus) return handleOnBoard(key, event);
    if (!options.drawsFocus || !ARROWS[key]) return false;
    goTo(grid.cursor);
    return true;
  }

  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => frame.addEventListener(type, listener, { signal });

  window.addEventListener(
    'keydown',
    (event) => {
      const key = shortcutOf(event);
      if (key && handle(key, event)) event.preventDefault();
    },
    { signal },
  );
  listen('focusin', ({ target }) => grid.setCursor(grid.cellOf(target) ?? grid.cursor, false));
  // Moving the focus would slow every press of a quick run, so it follows when the mouse rests.
  listen('pointerdown', (event) => {
    const focused = document.activeElement;
    const cell = grid.cellOf(event.target);
    // The middle button's `mousedown` must still come, to be kept from autoscrolling.
    if (cell === undefined || event.pointerType !== 'mouse' || event.button === 1) return;
    if (!(focused instanceof HTMLElement) || !frame.contains(focused)) return;
    // The keyboard's ring goes only when the mouse gives the focus afresh.
    if (focused.matches(':focus-visible')) return focused.blur();
    event.preventDefault();
    grid.setCursor(cell, false);
    clearTimeout(catchingUp);
    catchingUp = setTimeout(() => grid.refocus(), FOCUS_AFTER_MS);
  });
  listen('pointerup', ({ timeStamp }) => (pressedAt = timeStamp));
  // A screen reader activates a cell with a bare click, which no pointer went before.
  listen('click', ({ target, timeStamp }) => {
    const cell = grid.cellOf(target);
    if (cell !== undefined && timeStamp - pressedAt > 500) act(cell, false, timeStamp);
  });
  if (!options.keysAtPointer) return;
  listen('pointermove', (event) => (pointer = event));
  listen('pointerleave', () => (pointer = undefined));
}
