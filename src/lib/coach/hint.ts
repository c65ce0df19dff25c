import { canOpen, cellsShowing, FLAG, isNumber } from '#lib/core/cell.ts';
import { distance, neighbours } from '#lib/core/grid.ts';
import { Field, MINED, type Position } from '#lib/solver/field.ts';
import { bestMove } from '#lib/solver/guess.ts';
import { solve, type Solved } from '#lib/solver/odds.ts';
import { pocketOf } from '#lib/solver/pocket.ts';
import { proveCell, proveSafe, type Proof } from '#lib/solver/proofs.ts';
import { argumentOf, type Argument } from './argument.ts';
import { countedFlags } from './reader.ts';
import type { View } from './view.ts';

export interface Guess {
  readonly cell: number;
  readonly risk: number;
  /** The risk of the safest cell, which the best guess need not be. */
  readonly leastRisk: number;
}

export type Hint =
  | {
      readonly kind: 'start';
      readonly cell: number;
      readonly isAnywhere: boolean;
      readonly isFlagged: boolean;
    }
  /** `mine` comes only under Tuanzi rules, once nothing but mines is left. */
  | ({ readonly kind: 'safe' | 'wrongFlag' | 'mine' } & Argument)
  | ({
      readonly kind: 'guess';
      readonly around: readonly number[];
      readonly isFlagged: boolean;
      /** Where a safer cell is passed over because these cells need a guess in any case. */
      readonly pocket?: readonly number[];
      readonly isForgiven?: true;
    } & Guess)
  | { readonly kind: 'unknown' };

/** One more step to follow is as bad as looking this many cells further away. */
const CELLS_PER_STEP = 12;

/** The flags that count. Where one or two numbers vouch for them all, no odds are worked out. */
function flagsOf(position: Position): { counted: Set<number>; wrong: number[] } {
  const flags = cellsShowing(position.cells, FLAG);
  if (flags.length === 0) return { counted: new Set(), wrong: [] };
  const field = Field.of(position);
  const areAllProved = (): boolean =>
    flags.every((cell) => field.state[field.spotOf(cell)] === MINED);
  field.applySingles();
  if (!areAllProved()) field.applySinglesAndPairs();
  if (areAllProved()) return { counted: new Set(flags), wrong: [] };
  const { chances } = solve(position);
  return {
    counted: new Set(countedFlags(position, (cell) => chances[cell] === 1)),
    wrong: flags.filter((cell) => chances[cell] === 0),
  };
}

export function argumentFor(
  position: Position,
  cell: number,
  flags = flagsOf(position).counted,
): Argument | undefined {
  // To ask about a right flag is to doubt the flags, and the others may rest on this one.
  const granted = flags.has(cell) ? new Set<number>() : flags;
  const proof = proveCell(position, cell, granted);
  return proof && argumentOf(position, proof, granted);
}

/** The safe cell that takes the least explaining, near the last move. */
export function easiestSafe(view: View, flags = flagsOf(view).counted): Argument | undefined {
  let easiest: Proof | undefined;
  let leastEffort = Infinity;
  for (const proof of proveSafe(view, view.near, flags)) {
    const away = distance(view, proof.cell, view.near);
    // The rest lie further away, and all but a count read at least one number.
    if (proof.grade !== 'count' && away + CELLS_PER_STEP >= leastEffort) break;
    const told = proof.grade === 'count' ? proof.steps.slice(-1) : proof.steps;
    const numbers = told.reduce((sum, { clues }) => sum + clues.length, 0);
    const effort = numbers * CELLS_PER_STEP + away;
    if (effort < leastEffort) [easiest, leastEffort] = [proof, effort];
  }
  return easiest && argumentOf(view, easiest, flags);
}

export const guessOf = (chances: Float64Array, cell: number): Guess => ({
  cell,
  risk: chances[cell],
  leastRisk: chances.reduce((least, chance) => (chance < least ? chance : least), 1),
});

function startHint({ cells, near }: View, start: number | 'any'): Hint {
  const anywhere = canOpen(cells[near]) ? near : Math.max(0, cells.findIndex(canOpen));
  const cell = start === 'any' ? anywhere : start;
  return { kind: 'start', cell, isAnywhere: start === 'any', isFlagged: cells[cell] === FLAG };
}

function guessHint(view: View, solved: Solved, cell: number): Hint {
  const guess = guessOf(solved.chances, cell);
  const pocket = guess.risk > guess.leastRisk ? pocketOf(solved, cell) : undefined;
  return {
    kind: 'guess',
    ...guess,
    around: neighbours(view, cell).filter((near) => isNumber(view.cells[near])),
    isFlagged: view.cells[cell] === FLAG,
    pocket: pocket?.some((other) => solved.chances[other] === guess.leastRisk) ? undefined : pocket,
    ...(view.forgives && { isForgiven: true }),
  };
}

export function hintFor(view: View): Hint {
  const { cells, start, near } = view;
  if (start !== null) return startHint(view, start);

  const { counted, wrong } = flagsOf(view);
  const proveNearest = (candidates: number[]): Argument | undefined => {
    const [cell] = candidates.sort((a, b) => distance(view, a, near) - distance(view, b, near));
    return cell === undefined ? undefined : argumentFor(view, cell, counted);
  };
  const wrongFlag = proveNearest(wrong);
  if (wrongFlag) return { kind: 'wrongFlag', ...wrongFlag };
  const safe = easiestSafe(view, counted);
  if (safe) return { kind: 'safe', ...safe };

  const solved = solve(view);
  const best = bestMove(solved);
  if (best !== null) return guessHint(view, solved, best);
  const isAllMines = solved.status === 'exact' && view.win === 'flags';
  const mine = isAllMines
    ? proveNearest([...cells.keys()].filter((cell) => canOpen(cells[cell])))
    : undefined;
  return mine ? { kind: 'mine', ...mine } : { kind: 'unknown' };
}
