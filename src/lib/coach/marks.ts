// What each piece of advice lights on the board.
import type { Argument } from './argument.ts';
import type { Hint } from './hint.ts';
import type { Judgement } from './judge.ts';
import type { Verdict } from './verdict.ts';

export type Role = 'safe' | 'mine' | 'because' | 'guess';
export type Marks = readonly (readonly [cell: number, role: Role])[];

/** 1: whether a safe move exists. 2: where to look. 3: the cell, and why. */
export type Stage = 1 | 2 | 3;

const as = (role: Role, cells: readonly number[]): Marks => cells.map((cell) => [cell, role]);

export const cluesOf = ({ reasons }: Argument): number[] => [
  ...new Set(reasons.flatMap(({ clues }) => clues.map(({ cell }) => cell))),
];

export const argumentMarks = (argument: Argument | undefined): Marks =>
  argument
    ? [
        ...as('because', cluesOf(argument)),
        ...argument.reasons.flatMap((reason) => [
          ...as(
            'mine',
            reason.kind === 'count' ? [...reason.found, ...reason.mines] : reason.mines,
          ),
          ...as('safe', reason.safe),
        ]),
      ]
    : [];

export function hintMarks(hint: Hint, stage: Stage): Marks {
  if (stage === 1 || hint.kind === 'unknown') return [];
  if (hint.kind === 'start') return stage === 3 ? as('safe', [hint.cell]) : [];
  if (hint.kind !== 'guess')
    return stage === 3 ? argumentMarks(hint) : as('because', cluesOf(hint));
  return [...as('because', hint.around), ...as('guess', stage === 3 ? [hint.cell] : [])];
}

export function verdictMarks(verdict: Verdict, showsProof: boolean): Marks {
  if (verdict.kind === 'unknown') return [];
  if (verdict.kind === 'forced') return verdict.isPoorer ? as('guess', [verdict.best.cell]) : [];
  const own = as(verdict.kind === 'provableMine' ? 'mine' : 'safe', [verdict.cell]);
  return showsProof ? [...own, ...argumentMarks(verdict.argument)] : own;
}

export const judgementMarks = ({ grade, argument, best }: Judgement): Marks =>
  best && grade === 'poorer' ? as('guess', [best.cell]) : argumentMarks(argument);
