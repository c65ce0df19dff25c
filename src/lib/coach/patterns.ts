import { FLAG, isOpen } from '#lib/core/cell.ts';
import { cellAt, columnOf, neighbours, NO_CELL, rowOf } from '#lib/core/grid.ts';
import type { Position } from '#lib/solver/field.ts';
import type { Reason } from './reason.ts';

export type Pattern = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

/** The well-known name of a step: numbers side by side, counted after their known mines. */
export function patternOf(
  position: Position,
  reason: Reason,
  mines: ReadonlySet<number>,
): Pattern | undefined {
  if (reason.kind !== 'overlap' || reason.clues.length > 2) return undefined;
  const [[more], [less]] = [reason.more, reason.less];
  const [row, column] = [rowOf(position, more.cell), columnOf(position, more.cell)];
  const [down, across] = [row - rowOf(position, less.cell), column - columnOf(position, less.cell)];
  if (Math.abs(down) + Math.abs(across) !== 1 || less.need !== 1 || more.need > 2) return undefined;
  if (more.need === 1) return '1-1';

  const lineOf = (cell: number): number =>
    down ? columnOf(position, cell) : rowOf(position, cell);
  const isKnownMine = (cell: number): boolean =>
    !reason.mines.includes(cell) &&
    !reason.shared.includes(cell) &&
    (mines.has(cell) || position.cells[cell] === FLAG);
  /** What the number further along the row needs, if its open questions all lie in the same wall. */
  const needAt = (steps: number): number | undefined => {
    const cell = cellAt(position, row + down * steps, column + across * steps);
    if (cell === NO_CELL || !isOpen(position.cells[cell])) return undefined;
    const covered = neighbours(position, cell).filter((near) => !isOpen(position.cells[near]));
    const wall = covered.filter((near) => !isKnownMine(near));
    const isWall = [...wall, ...more.open].every(
      (near) => lineOf(near) === lineOf(reason.shared[0]),
    );
    return isWall ? position.cells[cell] - (covered.length - wall.length) : undefined;
  };
  if (needAt(1) === 1) return '1-2-1';
  return needAt(1) === 2 && needAt(2) === 1 ? '1-2-2-1' : '1-2';
}
