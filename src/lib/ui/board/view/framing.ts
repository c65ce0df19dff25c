// Which part of the board is in view, as that outlives a new layout and follows the coach.
import * as v from 'valibot';
import { readLocal, writeLocal } from '#lib/platform/storage/local.ts';
import { MOST_IN_WINDOW } from './aria-grid.ts';
import {
  areaOf,
  boardPoint,
  cellOnScreen,
  visibleArea,
  frameCentre,
  movedTo,
  oriented,
  showing,
  zoomedBy,
  type Viewport,
} from './viewport.ts';

const FINITE = v.pipe(v.number(), v.finite());
/** The point of the upright board, in cells, that is in the middle of the frame. */
const FRAMING = v.object({ board: v.string(), x: FINITE, y: FINITE, zoom: v.optional(FINITE) });
type Framing = v.InferOutput<typeof FRAMING>;

const nameOf = ({ board }: Viewport): string => `${board.width}x${board.height}`;

const framingOf = (view: Viewport): Framing => ({
  board: nameOf(view),
  ...boardPoint(view, frameCentre(view)),
  zoom: view.chosenZoom,
});

function framed(fresh: Viewport, framing: Framing): Viewport {
  if (framing.board !== nameOf(fresh)) return fresh;
  const { zoom } = framing;
  const view = zoom ? { ...zoomedBy(fresh, zoom / fresh.zoom), chosenZoom: zoom } : fresh;
  const [{ x, y }, centre] = [oriented(view, framing), frameCentre(view)];
  return movedTo(view, centre.x - x * view.side, centre.y - y * view.side);
}

/** A fresh layout, with the zoom and the place of the one before it. */
export function carriedOver(fresh: Viewport, before: Viewport): Viewport {
  const chosenZoom = fresh.cellSize === before.cellSize ? before.chosenZoom : undefined;
  const view = framed(fresh, framingOf({ ...before, chosenZoom }));
  // Where only an edge of the room has moved, no cell does.
  const isAlike =
    nameOf(view) === nameOf(before) &&
    view.side === before.side &&
    view.turned === before.turned &&
    view.isPortrait === before.isPortrait &&
    (view.room.width === before.room.width || view.room.height === before.room.height);
  return isAlike ? movedTo(view, before.x, before.y) : view;
}

export const remember = (view: Viewport): void =>
  void writeLocal('view', framingOf(view), 'sessionStorage');

/** A fresh layout, as this tab last had the game's board. A fixed cell size outranks its zoom. */
export function recalled(fresh: Viewport): Viewport {
  const framing = readLocal('view', 'sessionStorage');
  if (!v.is(FRAMING, framing)) return fresh;
  return framed(fresh, fresh.cellSize ? { ...framing, zoom: undefined } : framing);
}

/** The cells, or the first alone where they lie too far apart for the board to mark them all. */
export function markable(view: Viewport, cells: readonly number[]): readonly number[] {
  const { width, height } = areaOf(view, cells);
  return width < MOST_IN_WINDOW.width && height < MOST_IN_WINDOW.height ? cells : [cells[0]];
}

/** The cell that a large board's marks must be drawn around, if it cannot draw all that is in view. */
export function anchorOf(view: Viewport, cells: readonly number[]): number | undefined {
  const [visible, { x, y, width, height }] = [visibleArea(view), areaOf(view, cells)];
  if (visible.width <= MOST_IN_WINDOW.width && visible.height <= MOST_IN_WINDOW.height)
    return undefined;
  return cellOnScreen(view, x + (width >> 1), y + (height >> 1));
}

/** Shows all of the cells, no smaller than that takes. `usualZoom` is the layout's own. */
export function spotlit(view: Viewport, cells: readonly number[], usualZoom: number): Viewport {
  if (cells.length === 0) return view;
  const { chosenZoom, frame } = view;
  const { width, height } = areaOf(view, cells);
  const zoom = Math.min(chosenZoom ?? usualZoom, frame.width / width, frame.height / height);
  const isAsItWas = Math.abs(zoom - view.zoom) < 0.01 || (zoom < view.zoom && zoom >= view.side);
  return showing(isAsItWas ? view : { ...zoomedBy(view, zoom / view.zoom), chosenZoom }, cells);
}
