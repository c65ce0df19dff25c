// Where the board lies in its frame. Lengths are CSS pixels, snapped to device pixels.
import { cellAt, clamp, columnOf, gridOf, NO_CELL, rowOf, type Size } from '#lib/core/grid.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Cells as the screen has them: `x` runs across and `y` down, whichever way the board lies. */
export interface Area extends Point, Size {}

export interface Viewport extends Point {
  readonly board: Size;
  /** On its side, rows run across the screen. */
  readonly turned: boolean;
  /** The board in cells, as it lies on the screen. */
  readonly onScreen: Size;
  /** The same in cell widths, with what lies around the cells. */
  readonly extent: Size;
  /** The space for the frame and the navigator together. */
  readonly room: Size;
  readonly frame: Size;
  /** Where the zoom buttons and the map are, once the board has been larger than its frame. */
  readonly navigator: keyof typeof NAVIGATOR | undefined;
  readonly isPortrait: boolean;
  readonly pixelRatio: number;
  /** The side of a cell. */
  readonly side: number;
  /** The side before snapping, so that small steps of a pinch add up. */
  readonly zoom: number;
  /** The zoom that the player chose, if they did. A hint may show the board smaller for a while. */
  readonly chosenZoom: number | undefined;
  /** The side that the settings fix, or 0. */
  readonly cellSize: number;
}

export interface Display {
  readonly pixelRatio: number;
  /** A wide board may lie on its side on such a screen. */
  readonly isPortrait?: boolean;
  /** It never does, where it is compared with another program's. */
  readonly isUpright?: boolean;
  /** A fixed side for the cells, or 0 to fit them to the room. */
  readonly cellSize?: number;
  /** The board is only to be looked at, so it is fitted whole for as long as it can be read. */
  readonly isPicture?: boolean;
}

/** The strip that the navigator takes from the room. */
export const NAVIGATOR = { below: 50, beside: 66 };
const NAVIGATOR_LENGTH = 240;
export const ZOOM_STEP = 1.3;
const LARGEST_FITTED_SIDE = 50;
/** A board that would need smaller cells than this pans instead. */
const SMALLEST_FITTED_SIDE = 18;
const PANNING_SIDE = 28;
/** A wide board that would need smaller cells than this lies on its side, on an upright screen. */
const TURNING_SIDE = 22;
const LARGEST_SIDE = 96;
/** Below this, cells are drawn as plain colour and are too small to play on. */
export const SMALLEST_DRAWN_SIDE = 12;

/** In cell widths: the repeated border of a board that wraps, or the points of hexagons. */
export function marginOf(board: Size): Point {
  const { wraps, stagger, pitch } = gridOf(board);
  return { x: Number(wraps), y: Number(wraps) + (stagger * pitch) / 3 };
}

const fittedSide = (extent: Size, room: Size): number =>
  Math.min(room.width / extent.width, room.height / extent.height);

const snapSide = (side: number, pixelRatio: number): number =>
  side < SMALLEST_DRAWN_SIDE ? side : Math.floor(side * pixelRatio + 1e-6) / pixelRatio;

/** Keeps the board against the frame's edges, or centred where it is the smaller. */
export function movedTo(view: Viewport, x: number, y: number): Viewport {
  const place = (offset: number, spare: number): number =>
    Math.round((spare >= 0 ? spare / 2 : clamp(offset, spare, 0)) * view.pixelRatio) /
    view.pixelRatio;
  return {
    ...view,
    x: place(x, view.frame.width - view.extent.width * view.side),
    y: place(y, view.frame.height - view.extent.height * view.side),
  };
}

/** Makes room for the navigator when the board first overflows, and never takes it back. */
function withNavigator(view: Viewport): Viewport {
  const { room, frame } = view;
  if (view.navigator || !overflows(view)) return view;
  const isBeside = !view.isPortrait && frame.height >= NAVIGATOR_LENGTH;
  const width = Math.min(frame.width, Math.floor(room.width) - (isBeside ? NAVIGATOR.beside : 0));
  const height = Math.min(frame.height, Math.floor(room.height) - (isBeside ? 0 : NAVIGATOR.below));
  return { ...view, navigator: isBeside ? 'beside' : 'below', frame: { width, height } };
}

function usualZoom(extent: Size, room: Size, isPortrait: boolean): number {
  const fitted = Math.min(LARGEST_FITTED_SIDE, fittedSide(extent, room));
  // Failing a whole fit, filling the screen's short side leaves only one direction to pan in.
  const filling = isPortrait ? room.width / extent.width : room.height / extent.height;
  return (
    [fitted, Math.min(PANNING_SIDE, filling)].find((side) => side >= SMALLEST_FITTED_SIDE) ??
    PANNING_SIDE
  );
}

export function layOut(board: Size, room: Size, display: Display): Viewport {
  const { pixelRatio, isPortrait = false, isUpright = false, cellSize = 0 } = display;
  const { pitch, stagger } = gridOf(board);
  // By the screen and not by the room's height, so that the coach's sheet never turns the board.
  const turned =
    isPortrait &&
    !isUpright &&
    !stagger &&
    board.width > board.height &&
    room.width / board.width < (cellSize || TURNING_SIDE);
  const onScreen = turned ? { width: board.height, height: board.width } : board;
  const margin = marginOf(board);
  const extent = {
    width: onScreen.width + stagger + margin.x * 2,
    height: onScreen.height * pitch + margin.y * 2,
  };
  const whole = Math.min(LARGEST_FITTED_SIDE, fittedSide(extent, room));
  const isWhole = display.isPicture && whole >= SMALLEST_DRAWN_SIDE;
  const zoom = isWhole
    ? Math.min(whole, cellSize || whole)
    : cellSize || usualZoom(extent, room, isPortrait);
  const side = snapSide(zoom, pixelRatio);
  const frame = {
    width: Math.min(Math.floor(room.width), extent.width * side),
    height: Math.min(Math.floor(room.height), extent.height * side),
  };
  const view = {
    board,
    turned,
    onScreen,
    extent,
    room,
    frame,
    isPortrait,
    pixelRatio,
    side,
    zoom,
    cellSize,
    x: 0,
    y: 0,
  };
  return movedTo(withNavigator({ ...view, navigator: undefined, chosenZoom: undefined }), 0, 0);
}

export const pannedBy = (view: Viewport, dx: number, dy: number): Viewport =>
  movedTo(view, view.x + dx, view.y + dy);

export const frameCentre = ({ frame }: Viewport): Point => ({
  x: frame.width / 2,
  y: frame.height / 2,
});

/** Zooms about a point of the frame, no further out than the whole board. */
export function zoomedBy(view: Viewport, factor: number, about = frameCentre(view)): Viewport {
  const least = fittedSide(view.extent, view.frame);
  const most = Math.min(LARGEST_SIDE, view.frame.width, view.frame.height);
  const zoom = clamp(view.zoom * factor, least, most);
  const side = snapSide(zoom, view.pixelRatio);
  const scale = side / view.side;
  const x = about.x - (about.x - view.x) * scale;
  const y = about.y - (about.y - view.y) * scale;
  return movedTo(withNavigator({ ...view, side, zoom, chosenZoom: zoom }), x, y);
}

export const overflows = ({ extent, side, frame }: Viewport): boolean =>
  extent.width * side > frame.width + 1 || extent.height * side > frame.height + 1;

/** Swaps between board and screen coordinates; it is its own inverse. */
export const oriented = ({ turned }: Viewport, { x, y }: Point): Point =>
  turned ? { x: y, y: x } : { x, y };

export const cellOnScreen = (view: Viewport, x: number, y: number): number =>
  view.turned ? cellAt(view.board, x, y) : cellAt(view.board, y, x);

export const screenPlaceOf = (view: Viewport, cell: number): Point =>
  oriented(view, { x: columnOf(view.board, cell), y: rowOf(view.board, cell) });

/** A point of the frame in cells across and down the screen. Staggered rows count as evenly half so. */
function inCells(view: Viewport, { x, y }: Point): Point {
  const [{ pitch, stagger }, margin] = [gridOf(view.board), marginOf(view.board)];
  return {
    x: (x - view.x) / view.side - margin.x - stagger / 2,
    y: ((y - view.y) / view.side - margin.y) / pitch,
  };
}

/** The way back. */
export function inFrame(view: Viewport, { x, y }: Point): Point {
  const [{ pitch, stagger }, margin] = [gridOf(view.board), marginOf(view.board)];
  return {
    x: view.x + (x + margin.x + stagger / 2) * view.side,
    y: view.y + (y * pitch + margin.y) * view.side,
  };
}

/** A point of the frame in cells of the upright board, fractions kept. */
export const boardPoint = (view: Viewport, point: Point): Point =>
  oriented(view, inCells(view, point));

/** The cell whose middle is nearest, which is the one that is drawn there on any grid. */
export function cellUnder(view: Viewport, point: Point): number {
  const { frame, board } = view;
  if (point.x < 0 || point.y < 0 || point.x >= frame.width || point.y >= frame.height)
    return NO_CELL;
  const [{ x, y }, { pitch, stagger }] = [inCells(view, point), gridOf(board)];
  const [above, below] = [y - 0.5, y + 0.5].map(Math.floor).map((row) => {
    const along = x + (0.5 - (row & 1)) * stagger;
    const column = Math.floor(along);
    return { row, column, away: Math.hypot(along - column - 0.5, (y - row - 0.5) * pitch) };
  });
  const { row, column } = above.away < below.away ? above : below;
  return cellOnScreen(view, column, row);
}

export function visibleArea(view: Viewport): Area {
  const { frame, onScreen } = view;
  const spill = gridOf(view.board).stagger / 2 - 1e-6;
  const [from, to] = [
    inCells(view, { x: 0, y: 0 }),
    inCells(view, { x: frame.width, y: frame.height }),
  ];
  const x = Math.max(0, Math.floor(from.x - spill));
  const y = Math.max(0, Math.floor(from.y - spill));
  const right = Math.min(onScreen.width, Math.ceil(to.x + spill));
  const bottom = Math.min(onScreen.height, Math.ceil(to.y + spill));
  return { x, y, width: right - x, height: bottom - y };
}

export const contains = (area: Area, { x, y }: Point): boolean =>
  x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;

/** Pans as little as it takes to show the cells, and their neighbours where there is room. */
export function showing(view: Viewport, cells: number | readonly number[]): Viewport {
  const area = areaOf(view, [cells].flat());
  const { side, frame } = view;
  const [{ pitch, stagger }, edge] = [gridOf(view.board), marginOf(view.board)];
  const place = (offset: number, first: number, count: number, length: number): number => {
    const margin = Math.min(side, (length - count * side) / 2);
    return clamp(offset, margin - first * side, length - margin - (first + count) * side);
  };
  return movedTo(
    view,
    place(view.x, area.x + edge.x, area.width + stagger, frame.width),
    place(view.y, area.y * pitch + edge.y, area.height * pitch, frame.height),
  );
}

/** The smallest area that holds the cells. */
export function areaOf(view: Viewport, cells: readonly number[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    const { x, y } = screenPlaceOf(view, cell);
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Zooms in on a cell until it is large enough to play on. */
export function closeUpOf(view: Viewport, cell: number): Viewport {
  const { x, y } = screenPlaceOf(view, cell);
  const about = inFrame(view, { x: x + 0.5, y: y + 0.5 });
  return zoomedBy(view, PANNING_SIDE / view.zoom, about);
}
