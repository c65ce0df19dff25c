// Makes another board from a position: a part of it, or all of it turned or mirrored.
import { makeBoard, type Board } from '#lib/core/board.ts';
import { FLAG, isOpen, MINE } from '#lib/core/cell.ts';
import { cellAt, cellCount, columnOf, rowOf, type Size } from '#lib/core/grid.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { withMoves } from './plain-moves.ts';

export interface Shape extends Size {
  /** For each of its cells, the cell of the old board. */
  readonly from: readonly number[];
}

export function boardOf(
  size: Size,
  mines: readonly number[],
  open: readonly number[],
  flags: readonly number[],
): Board {
  const covered = makeBoard({ ...size, mines: mines.length }, layoutOf(size, mines));
  return withMoves(withMoves(covered, 'reveal', open), 'flag', flags);
}

/** The numbers are counted afresh, so that a part is a whole board with edges of its own. */
export function reshaped({ layout, cells }: Board, { width, height, from }: Shape): Board {
  const where = (test: (old: number) => boolean): number[] =>
    [...from.keys()].filter((cell) => test(from[cell]));
  return boardOf(
    { width, height },
    where((old) => layout?.[old] === MINE),
    where((old) => isOpen(cells[old])),
    where((old) => cells[old] === FLAG),
  );
}

const shapeOf = (size: Size, source: (row: number, column: number) => number): Shape => ({
  ...size,
  from: Array.from({ length: cellCount(size) }, (_, cell) =>
    source(rowOf(size, cell), columnOf(size, cell)),
  ),
});

export const cropShape = (whole: Size, top: number, left: number, size: Size): Shape =>
  shapeOf(size, (row, column) => cellAt(whole, top + row, left + column));

export const TURNS = 8;

/** The bits of `turn` mirror it left to right, top to bottom, and along the diagonal. */
export function turnShape(size: Size, turn: number): Shape {
  const { width, height } = size;
  const mirrored = (row: number, column: number): number =>
    cellAt(size, turn & 2 ? height - 1 - row : row, turn & 1 ? width - 1 - column : column);
  return turn & 4
    ? shapeOf({ width: height, height: width }, (row, column) => mirrored(column, row))
    : shapeOf({ width, height }, mirrored);
}
