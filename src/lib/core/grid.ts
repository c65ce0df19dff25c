export interface Size {
  readonly width: number;
  readonly height: number;
}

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

export const distance = (size: Size, a: number, b: number): number =>
  Math.hypot(rowOf(size, a) - rowOf(size, b), columnOf(size, a) - columnOf(size, b));

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** Visits up to eight neighbours in reading order, without allocating. */
export function forNeighbours(size: Size, cell: number, visit: (neighbour: number) => void): void {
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
