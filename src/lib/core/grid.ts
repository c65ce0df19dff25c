// A grid says which cells are neighbours and where each is drawn. Cells always count row by row.
export const GRID_NAMES = ['square', 'hex', 'wrap'] as const;
export type GridName = (typeof GRID_NAMES)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
  /** Left out for squares. */
  readonly grid?: Exclude<GridName, 'square'>;
}

export interface Grid {
  /** The cell one step away, where `down` and `across` are -1, 0 or 1. */
  step(size: Size, row: number, column: number, down: number, across: number): number;
  readonly mostNeighbours: number;
  /** In cell widths: from one row to the next, and how far right every second row lies. */
  readonly pitch: number;
  readonly stagger: number;
  /** Its opposite edges are joined. */
  readonly wraps: boolean;
}

const square: Grid = {
  step: (size, row, column, down, across) => cellAt(size, row + down, column + across),
  mostNeighbours: 8,
  pitch: 1,
  stagger: 0,
  wraps: false,
};

const GRIDS: Record<GridName, Grid> = {
  square,
  wrap: {
    ...square,
    step: (size, row, column, down, across) =>
      cellAt(
        size,
        (row + down + size.height) % size.height,
        (column + across + size.width) % size.width,
      ),
    wraps: true,
  },
  // With a point at the top, a hexagon has no neighbour due north or south.
  hex: {
    step: (size, row, column, down, across) =>
      across
        ? cellAt(size, row + down, column + (down ? (row & 1) + (across >> 1) : across))
        : NO_CELL,
    mostNeighbours: 6,
    pitch: Math.sqrt(3) / 2,
    stagger: 0.5,
    wraps: false,
  },
};

export const gridOf = ({ grid }: Size): Grid => GRIDS[grid ?? 'square'];

/** Patterns, outside formats and some short cuts hold for plain squares alone. */
export const isSquares = ({ grid }: Size): boolean => grid === undefined;

export const sizeOf = ({ width, height, grid }: Size): Size =>
  grid ? { width, height, grid } : { width, height };

/** Stands in for a cell when a click lands off the board. */
export const NO_CELL = -1;

export const cellCount = ({ width, height }: Size): number => width * height;
export const rowOf = ({ width }: Size, cell: number): number => Math.floor(cell / width);
export const columnOf = ({ width }: Size, cell: number): number => cell % width;

export const isOnBoard = (size: Size, cell: number): boolean =>
  Number.isInteger(cell) && cell >= 0 && cell < cellCount(size);

/** Rows and columns count from 0. */
export const cellAt = ({ width, height }: Size, row: number, column: number): number =>
  row >= 0 && row < height && column >= 0 && column < width ? row * width + column : NO_CELL;

/** Row and column as people count them, from 1. */
export const placeOf = (size: Size, cell: number): [row: number, column: number] => [
  rowOf(size, cell) + 1,
  columnOf(size, cell) + 1,
];

export const centreOf = (size: Size): number => cellAt(size, size.height >> 1, size.width >> 1);

/** Between the middles of two cells, in cell widths. */
export function distance(size: Size, a: number, b: number): number {
  const { pitch, stagger } = gridOf(size);
  const [from, to] = [rowOf(size, a), rowOf(size, b)];
  const across = columnOf(size, a) - columnOf(size, b) + ((from & 1) - (to & 1)) * stagger;
  return Math.hypot((from - to) * pitch, across);
}

/** Directions count from 0 to 7 in reading order, north-west first, so 7 less one is its opposite. */
export function neighbourTo(size: Size, cell: number, direction: number): number {
  const place = direction < 4 ? direction : direction + 1;
  return gridOf(size).step(
    size,
    rowOf(size, cell),
    columnOf(size, cell),
    Math.floor(place / 3) - 1,
    (place % 3) - 1,
  );
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** Visits up to eight neighbours in reading order, without allocating. */
export function forNeighbours(size: Size, cell: number, visit: (neighbour: number) => void): void {
  if (!isSquares(size)) {
    for (let direction = 0; direction < 8; direction++) {
      const neighbour = neighbourTo(size, cell, direction);
      if (neighbour !== NO_CELL) visit(neighbour);
    }
    return;
  }
  // The same, spelt out for speed.
  const { width, height } = size;
  const column = cell % width;
  const hasLeft = column > 0;
  const hasRight = column < width - 1;
  if (cell >= width) {
    if (hasLeft) visit(cell - width - 1);
    visit(cell - width);
    if (hasRight) visit(cell - width + 1);
  }
  if (hasLeft) visit(cell - 1);
  if (hasRight) visit(cell + 1);
  if (cell < width * (height - 1)) {
    if (hasLeft) visit(cell + width - 1);
    visit(cell + width);
    if (hasRight) visit(cell + width + 1);
  }
}

export function neighbours(size: Size, cell: number): number[] {
  const found: number[] = [];
  forNeighbours(size, cell, (neighbour) => found.push(neighbour));
  return found;
}

/** The cell and its neighbours. */
export const block = (size: Size, cell: number): number[] => [cell, ...neighbours(size, cell)];
