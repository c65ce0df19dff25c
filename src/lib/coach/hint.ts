import { canOpen, cellsShowing, FLAG, isNumber } from '#lib/core/cell.ts';
import { distance, neighbours } from '#lib/core/grid.ts';
import type { Position } from '#lib/solver/field.ts';
import { bestMove } from '#lib/solver/guess.ts';
import { solve } from '#lib/solver/odds.ts';
import { proveCell, proveSafe } from '#lib/solver/proofs.ts';
import { argumentOf, type Argument } from './argument.ts';
import type { View } from './view.ts';

export interface Guess {
  readonly cell: number;
  readonly risk: number;
  /** The risk of the safest cell, which the best guess need not be. */
  readonly leastRisk: number;
}

export type Hint =
  | { readonly kind: 'start'; readonly cell: number; readonly isAnywhere: boolean }
  /** `mine` comes only under Tuanzi rules, once nothing but mines is left. */
  | ({ readonly kind: 'safe' | 'wrongFlag' | 'mine' } & Argument)
  | ({
      readonly kind: 'guess';
      readonly around: readonly number[];
      readonly isFlagged: boolean;
    } & Guess)
  | { readonly kind: 'unknown' };

/** One more step to follow is as bad as looking this many cells further away. */
const CELLS_PER_STEP = 12;

export function argumentFor(position: Position, cell: number): Argument | undefined {
  const proof = proveCell(position, cell);
  return proof && argumentOf(position, proof);
}

/** The safe cell that takes the least explaining, near the last move. */
export function easiestSafe(view: View): Argument | undefined {
  const effort = ({ cell, reasons }: Argument): number =>
    reasons.reduce((sum, { clues }) => sum + clues.length, 0) * CELLS_PER_STEP +
    distance(view, cell, view.near);
  const found = proveSafe(view, view.near).map((proof) => argumentOf(view, proof));
  return found.sort((a, b) => effort(a) - effort(b))[0];
}

export const guessOf = (chances: Float64Array, cell: number): Guess => ({
  cell,
  risk: chances[cell],
  leastRisk: chances.reduce((least, chance) => (chance < least ? chance : least), 1),
});

export function hintFor(view: View): Hint {
  const { cells, start, near } = view;
  if (start === 'any') {
    const cell = canOpen(cells[near]) ? near : cells.findIndex(canOpen);
    return { kind: 'start', cell: Math.max(0, cell), isAnywhere: true };
  }
  if (start !== null) return { kind: 'start', cell: start, isAnywhere: false };

  const solved = solve(view);
  const { chances } = solved;
  const proveNearest = (candidates: number[]): Argument | undefined => {
    const [cell] = candidates.sort((a, b) => distance(view, a, near) - distance(view, b, near));
    return cell === undefined ? undefined : argumentFor(view, cell);
  };
  const wrongFlag = proveNearest(cellsShowing(cells, FLAG).filter((cell) => chances[cell] === 0));
  if (wrongFlag) return { kind: 'wrongFlag', ...wrongFlag };
  const safe = chances.includes(0) ? easiestSafe(view) : undefined;
  if (safe) return { kind: 'safe', ...safe };

  const best = bestMove(solved);
  if (best !== null) {
    const around = neighbours(view, best).filter((cell) => isNumber(cells[cell]));
    return { kind: 'guess', ...guessOf(chances, best), around, isFlagged: cells[best] === FLAG };
  }
  const isAllMines = solved.status === 'exact' && view.win === 'flags';
  const mine = isAllMines
    ? proveNearest([...cells.keys()].filter((cell) => canOpen(cells[cell])))
    : undefined;
  return mine ? { kind: 'mine', ...mine } : { kind: 'unknown' };
}
