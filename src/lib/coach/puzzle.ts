import { afterMove, type Board, type Move } from '#lib/core/board.ts';
import { canOpen, FLAG, isNumber, isOpen } from '#lib/core/cell.ts';
import { makeRules } from '#lib/core/rules.ts';
import type { Hint } from './hint.ts';

/** The number to chord, and how many cells that opens directly. */
export interface ChordSolution {
  readonly kind: 'chord';
  readonly cell: number;
  readonly number: number;
  readonly opens: number;
}

/** Its cell is always among the puzzle's answers. */
export type Solution = Hint | ChordSolution;

/** A position with a question, from a lesson or from the player's own game. */
export interface Puzzle {
  readonly board: Board;
  /** The kind of move that it asks for, and every cell where that is right. */
  readonly type: Move['type'];
  readonly answers: readonly number[];
  readonly chances: Float64Array;
  readonly solution: Solution;
}

/** A click on a number is a chord here, also for a player who has left-click chords off. */
export const attemptOf = ({ board }: Puzzle, { type, cell }: Move): Move => ({
  type: type === 'reveal' && isOpen(board.cells[cell]) ? 'chord' : type,
  cell,
});

export const isAnswer = ({ type, answers }: Puzzle, move: Move): boolean =>
  move.type === type && answers.includes(move.cell);

/** Whether the move says anything: one that a game would ignore is no wrong answer. */
export const isAttempt = ({ board: { cells } }: Puzzle, { type, cell }: Move): boolean =>
  type === 'chord' ? isNumber(cells[cell]) : canOpen(cells[cell]);

/** The player's own wrong flag may lie on the cell that is asked for. */
export const liftsWrongFlag = ({ board, answers }: Puzzle, { type, cell }: Move): boolean =>
  type === 'flag' && board.cells[cell] === FLAG && answers.includes(cell);

export const afterAttempt = (puzzle: Puzzle, move: Move): Puzzle => ({
  ...puzzle,
  board: afterMove(puzzle.board, move, makeRules('classic')),
});

/** A solution must not go on about a flag that has been lifted. */
export function withoutFlag(puzzle: Puzzle, cell: number): Puzzle {
  const { solution } = puzzle;
  const lifted = afterAttempt(puzzle, { type: 'flag', cell });
  if (solution.kind !== 'wrongFlag') return lifted;
  const reasons = solution.reasons.map((reason) => ({
    ...reason,
    ignoredFlags: reason.ignoredFlags.filter((flag) => flag !== cell),
  }));
  const kind = solution.cell === cell ? 'safe' : 'wrongFlag';
  return { ...lifted, solution: { ...solution, kind, reasons } };
}
