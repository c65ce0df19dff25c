import { canOpen, isNumber, type Cells } from '#lib/core/cell.ts';
import { clamp, gridOf, neighbours, NO_CELL, type Size } from '#lib/core/grid.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { announce } from '#lib/app/announcer.svelte.ts';
import { mousePlace } from '../../kit/aim.ts';
import { shortcutOf } from '../../kit/shortcut.ts';
import type { AriaGrid } from '../view/aria-grid.ts';
import { digAt, framePoint, type Surface } from './surface.ts';
import {
  cellOnScreen,
  cellUnder,
  pannedBy,
  screenPlaceOf,
  showing,
  ZOOM_STEP,
  zoomedBy,
} from '../view/viewport.ts';

export interface KeyOptions extends Pick<Settings, 'digKey' | 'flagKey' | 'keysAtPointer'> {
  /** Whether an arrow key brings the focus to the board from elsewhere on the page. */
  readonly drawsFocus: boolean;
}

type Stride = readonly [across: number, down: number];

const ARROWS: Record<string, Stride | undefined> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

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
  /** Whether keys have brought the cursor to where it is, so that the player knows its place. */
  let hasWalked = false;

  function goTo(cell: number): void {
    const [from, left] = [grid.cursor, document.activeElement];
    hasWalked = true;
    surface.view = showing(surface.view, cell);
    grid.moveTo(surface.view, cell);
    // A large board moves under its elements, and a screen reader may notice no change of focus.
    const reached = document.activeElement;
    if (cell !== from && (reached === left || !left?.isConnected)) {
      announce((speech) => speech.sentence(reached?.getAttribute('aria-label') ?? ''));
    }
  }

  function strideOf(key: string): Stride | undefined {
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
  function walk([across, down]: Stride): void {
    const { view } = surface;
    const { x, y } = screenPlaceOf(view, grid.cursor);
    const goesRound = gridOf(view.board).wraps && Math.abs(across + down) === 1;
    const within = (place: number, length: number): number =>
      goesRound ? (place + length) % length : clamp(place, 0, length - 1);
    const cell = cellOnScreen(
      view,
      within(x + across, view.onScreen.width),
      within(y + down, view.onScreen.height),
    );
    // Where the focus stays put, a screen reader has nothing of its own to say.
    if (cell === grid.cursor) announce((speech) => speech.edge);
    goTo(cell);
  }

  function act(cell: number, flags: boolean, at: number): void {
    grid.setCursor(cell, true);
    surface.move(flags ? { type: 'flag', cell, at } : digAt(surface, cell, at));
  }

  function cellAtMouse(): number {
    const place = mousePlace();
    if (!place) return NO_CELL;
    const isOnTop = surface.frame.contains(document.elementFromPoint(place.clientX, place.clientY));
    return isOnTop ? cellUnder(surface.view, framePoint(surface, place)) : NO_CELL;
  }

  function handleOnBoard(key: string, { shiftKey }: KeyboardEvent): boolean {
    const { view, cells } = surface;
    const { cursor } = grid;
    const [arrow, stride, zoom] = [ARROWS[key], strideOf(key), ZOOMS[key]];
    if (arrow && shiftKey) {
      const [across, down] = arrow;
      surface.view = pannedBy(
        view,
        (-across * view.frame.width) / 2,
        (-down * view.frame.height) / 2,
      );
    } else if (stride) walk(stride);
    else if (zoom !== undefined) surface.view = showing(zoomedBy(view, zoom), cursor);
    else if (key === 'a') announce((speech) => speech.around(view.board, cells, cursor));
    else if (key === 'j') {
      const next = nextOpenNumber(view.board, cells, cursor, shiftKey ? -1 : 1);
      if (next === NO_CELL) announce((speech) => speech.noOpenNumber);
      else goTo(next);
      if (next === cursor) announce((speech) => speech.noOtherNumber);
    } else return false;
    return true;
  }

  function handle(key: string, event: KeyboardEvent): boolean {
    const hasFocus = grid.cellOf(document.activeElement) !== undefined;
    const isBound = key === options.digKey || key === options.flagKey;
    const followsMouse = isBound && options.keysAtPointer;
    const pointed = followsMouse ? cellAtMouse() : NO_CELL;
    if (pointed !== NO_CELL || (hasFocus && (isBound || key === 'enter'))) {
      if (pointed !== NO_CELL) hasWalked = false;
      const cell = pointed !== NO_CELL || (followsMouse && !hasWalked) ? pointed : grid.cursor;
      // A key that is held too long makes no further move.
      if (cell !== NO_CELL && !event.repeat) act(cell, key === options.flagKey, event.timeStamp);
      return true;
    }
    if (hasFocus) return handleOnBoard(key, event);
    if (!options.drawsFocus || !ARROWS[key]) return false;
    goTo(grid.cursor);
    return true;
  }

  window.addEventListener(
    'keydown',
    (event) => {
      const key = shortcutOf(event);
      if (key && handle(key, event)) event.preventDefault();
    },
    { signal },
  );
}
