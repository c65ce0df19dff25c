// What each piece of advice lights on the board.
import { cluesOf, type Argument } from './argument.ts';
import type { Hint } from './hint.ts';
import type { Judgement } from './judge.ts';
import type { Reason } from './reason.ts';
import type { Verdict } from './verdict.ts';

export type Role = 'safe' | 'mine' | 'because' | 'guess';
export type Marks = readonly (readonly [cell: number, role: Role])[];

/** 1: whether a safe move exists. 2: where to look. 3: the cell, and why. */
export type Stage = 1 | 2 | 3;

const as = (role: Role, cells: readonly number[]): Marks => cells.map((cell) => [cell, role]);

/** What one step lights. Its group is not among them, as it has no role of its own. */
export const reasonMarks = (reason: Reason): Marks => [
  ...as(
    'because',
    reason.clues.map(({ cell }) => cell),
  ),
  ...(reason.kind === 'count'
    ? [...as('mine', reason.foundMines), ...as('safe', reason.foundSafe)]
    : []),
  ...as('mine', reason.mines),
  ...as('safe', reason.safe),
];

export const argumentMarks = (argument: Argument | undefined): Marks =>
  argument?.reasons.flatMap(reasonMarks) ?? [];

export function hintMarks(hint: Hint, stage: Stage): Marks {
  if (stage === 1 || hint.kind === 'unknown') return [];
  if (hint.kind === 'start') return stage === 3 ? as('safe', [hint.cell]) : [];
  if (hint.kind !== 'guess')
    return stage === 3 ? argumentMarks(hint) : as('because', cluesOf(hint));
  return [...as('because', hint.around), ...as('guess', stage === 3 ? [hint.cell] : [])];
}

export function verdictMarks(verdict: Verdict, showsProof: boolean): Marks {
  if (verdict.kind === 'unknown') return [];
  if (verdict.kind === 'unavoidable') return as('guess', verdict.pocket);
  if (verdict.kind === 'forced') return verdict.isPoorer ? as('guess', [verdict.best.cell]) : [];
  const own = as(verdict.kind === 'provableMine' ? 'mine' : 'safe', [verdict.cell]);
  return showsProof ? [...own, ...argumentMarks(verdict.argument)] : own;
}

export function judgementMarks({ grade, argument, best, start, pocket }: Judgement): Marks {
  if (pocket) return as('guess', pocket);
  if (start !== undefined) return as('safe', [start]);
  return best && grade === 'poorer' ? as('guess', [best.cell]) : argumentMarks(argument);
}
