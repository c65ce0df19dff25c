import { hintMarks, type Marks } from '#lib/coach/marks.ts';
import { afterMove, targetsOf, type Board, type Move } from '#lib/core/board.ts';
import { canOpen, COVERED, FLAG, isNumber, isOpen } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { makeRules } from '#lib/core/rules.ts';
import type { Hint } from '#lib/coach/hint.ts';

const RULES = makeRules('classic');

/** The number to chord, and how many cells that opens directly. */
export interface ChordSolution {
  readonly kind: 'chord';
  readonly cell: number;
  readonly number: number;
  readonly opens: number;
}

/** Its cell is always among the puzzle's answers. */
export type Solution = Hint | ChordSolution;

/** A position with a question: rated, from a lesson, or from the player's own game. */
export interface Puzzle {
  readonly board: Board;
  /** The kind of move that it asks for, and every cell where that is right. */
  readonly type: Move['type'];
  readonly answers: readonly number[];
  readonly chances: Float64Array;
  readonly solution: Solution;
  /** Its next move, asked once the easy moves that follow from this one have been played. */
  readonly next?: Puzzle;
}

export const movesOf = (puzzle: Puzzle | undefined): Puzzle[] =>
  puzzle ? [puzzle, ...movesOf(puzzle.next)] : [];

/** The board with the flags that the player has put on it as notes. */
export const withNotes = (board: Board, notes: readonly number[]): Board =>
  notes.reduce((noted, cell) => afterMove(noted, { type: 'flag', cell }, RULES), board);

/**
 * What a move says, if anything: one that a game would ignore is no wrong answer. A click on a
 * number is a chord, also for a player who has left-click chords off. Where a cell is asked for, a
 * chord stands for the worst cell that it opens.
 */
export function attemptOf(puzzle: Puzzle, notes: readonly number[], move: Move): Move | undefined {
  const board = withNotes(puzzle.board, notes);
  const { cell } = move;
  if (move.type === 'flag')
    return puzzle.type === 'flag' && canOpen(board.cells[cell]) ? move : undefined;
  const type = isOpen(board.cells[cell]) ? 'chord' : move.type;
  if (puzzle.type === 'chord' && isNumber(board.cells[cell])) return { type, cell };
  const [worst] = targetsOf(board, { type, cell }).sort(
    (a, b) => puzzle.chances[b] - puzzle.chances[a],
  );
  return worst === undefined ? undefined : { type: 'reveal', cell: worst };
}

export const isAnswer = ({ type, answers }: Puzzle, move: Move): boolean =>
  move.type === type && answers.includes(move.cell);

/** A chord on a number with nothing left to open. */
export const isSpentChord = ({ board }: Puzzle, { type, cell }: Move): boolean =>
  type === 'chord' && !neighbours(board, cell).some((one) => canOpen(board.cells[one]));

/** No answer, but no mistake either: a spent chord, or a safe cell opened where that is not asked for. */
export function isHarmless(puzzle: Puzzle, move: Move): boolean {
  const { type, chances } = puzzle;
  if (type === 'reveal' || move.type !== 'reveal') return isSpentChord(puzzle, move);
  // A tap on the very mine that is asked for is the right answer by the wrong gesture.
  return chances[move.cell] === 0 || (type === 'flag' && chances[move.cell] === 1);
}

export const isNote = ({ type, board }: Puzzle, move: Move): boolean =>
  type === 'reveal' && move.type === 'flag' && board.cells[move.cell] === COVERED;

/** The player's own wrong flag may lie on the cell that is asked for. */
export const liftsWrongFlag = ({ board, answers }: Puzzle, { type, cell }: Move): boolean =>
  type === 'flag' && board.cells[cell] === FLAG && answers.includes(cell);

export const afterAttempt = (puzzle: Puzzle, move: Move): Puzzle => ({
  ...puzzle,
  board: afterMove(puzzle.board, move, RULES),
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

/** The cell to click is ringed, which for a chord is the number. */
export const solutionMarks = (solution: Solution): Marks =>
  solution.kind === 'chord' ? [[solution.cell, 'safe']] : hintMarks(solution, 3);
