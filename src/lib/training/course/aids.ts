// A beginner's aids. They read only what is shown, and take the flags on trust.
import { canOpen, FLAG, isNumber, type Cells } from '#lib/core/cell.ts';
import { neighbours, type Size } from '#lib/core/grid.ts';

export type CourseAid = 'finished' | 'overflagged';

type Shown = Size & { readonly cells: Cells };

/** A number is finished once it has its flags and nothing is left to open around it. */
export function aidAt(board: Shown, cell: number): CourseAid | undefined {
  const number = board.cells[cell];
  if (!isNumber(number)) return undefined;
  const around = neighbours(board, cell).map((near) => board.cells[near]);
  const flags = around.filter((shown) => shown === FLAG).length;
  if (flags > number) return 'overflagged';
  return flags === number && !around.some(canOpen) ? 'finished' : undefined;
}

/** A number that has too many flags after a move, and had not before it. */
export function newlyOverflagged(before: Shown, after: Shown): number | undefined {
  const isOver = (board: Shown, cell: number): boolean => aidAt(board, cell) === 'overflagged';
  return [...after.cells.keys()].find((cell) => isOver(after, cell) && !isOver(before, cell));
}
