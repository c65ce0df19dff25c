import { cellAt, clamp, columnOf, rowOf, type Size } from '#lib/core/grid.ts';

const REACH = 3;

/** Adds two far corners around a few cells, so that the player can find the spot in their own game. */
export function withSurroundings(size: Size, cells: readonly number[]): readonly number[] {
  const [first] = cells;
  if (first === undefined) return cells;
  const [row, column] = [rowOf(size, first), columnOf(size, first)];
  const isNear = (cell: number): boolean =>
    Math.abs(rowOf(size, cell) - row) <= REACH && Math.abs(columnOf(size, cell) - column) <= REACH;
  if (!cells.every(isNear)) return cells;
  const corners = [-REACH, REACH].map((by) =>
    cellAt(size, clamp(row + by, 0, size.height - 1), clamp(column + by, 0, size.width - 1)),
  );
  return [...cells, ...corners];
}
