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
  inFrame,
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

const nameOf = ({ board }: Viewport): string => `${board.width}x${board.height}${board.grid ?? ''}`;

const framingOf = (view: Viewport): Framing => ({
  board: nameOf(view),
  ...boardPoint(view, frameCentre(view)),
  zoom: view.chosenZoom,
});

function framed(fresh: Viewport, framing: Framing): Viewport {
  if (framing.board !== nameOf(fresh)) return fresh;
  const { zoom } = framing;
  const view = zoom ? { ...zoomedBy(fresh, zoom / fresh.zoom), chosenZoom: zoom } : fresh;
  const [{ x, y }, centre] = [inFrame(view, oriented(view, framing)), frameCentre(view)];
  return movedTo(view, view.x + centre.x - x, view.y + centre.y - y);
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

/** The coach never shows cells smaller than this, unless the player always has them so. */
const READABLE_SIDE = 18;

/**
 * The cells in groups that can each be shown whole at a readable size, and marked. The first cell is
 * in the first group. `usualZoom` is the layout's own.
 */
export function intoPlaces(
  view: Viewport,
  cells: readonly number[],
  usualZoom: number,
): number[][] {
  const side = Math.min(READABLE_SIDE, usualZoom);
  const fits = (place: readonly number[]): boolean => {
    const { width, height } = areaOf(view, place);
    const isMarkable = width < MOST_IN_WINDOW.width && height < MOST_IN_WINDOW.height;
    return (
      isMarkable && width * side <= view.frame.width + 1 && height * side <= view.frame.height + 1
    );
  };
  const places: number[][] = [];
  for (const cell of cells) {
    const place = places.find((others) => fits([...others, cell]));
    if (place) place.push(cell);
    else places.push([cell]);
  }
  return places;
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
  const wanted = Math.max(chosenZoom ?? usualZoom, Math.min(READABLE_SIDE, usualZoom));
  const zoom = Math.min(wanted, frame.width / width, frame.height / height);
  const isAsItWas = Math.abs(zoom - view.zoom) < 0.01 || (zoom < view.zoom && zoom >= view.side);
  return showing(isAsItWas ? view : { ...zoomedBy(view, zoom / view.zoom), chosenZoom }, cells);
}
