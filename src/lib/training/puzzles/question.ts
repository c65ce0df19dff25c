// What a position asks, worked out from what it shows: the theme that it needs, and its answers.
import { targetsOf, type Board } from '#lib/core/board.ts';
import { isNumber } from '#lib/core/cell.ts';
import { centreOf, neighbours } from '#lib/core/grid.ts';
import { MINED, type Field, type Pair, type Position } from '#lib/solver/field.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { GUESS_TOLERANCE } from '#lib/coach/judge.ts';
import type { Argument } from '#lib/coach/argument.ts';
import { guessOf, hintFor } from '#lib/coach/hint.ts';
import { patternOf } from '#lib/coach/patterns.ts';
import type { Puzzle } from './puzzle.ts';
import { Reader } from '#lib/coach/reader.ts';
import type { Pattern } from '#lib/coach/reason.ts';
import {
  afterPlainMoves,
  cellsThatAre,
  cellsWhere,
  withMoves,
  withPlainFlags,
} from './plain-moves.ts';
import type { PuzzleTheme } from './themes.ts';

const themeOfPattern = (pattern: Pattern | undefined): PuzzleTheme =>
  !pattern ? 'pair' : pattern.isReduced ? 'hidden' : pattern.name;

export const pairsOf = (field: Field): Pair[] =>
  field.activeClues().flatMap((clue) => field.pairsWith(clue).filter(({ more }) => more === clue));

/** Whether every pair of numbers that proves anything is of the theme. */
export function arePairsOf(
  theme: PuzzleTheme,
  position: Position,
  field: Field,
  pairs: readonly Pair[],
): boolean {
  const reader = new Reader(position, new Set(cellsThatAre(field, MINED)));
  return pairs.every(({ more, less }) => {
    const [ours, theirs] = [more, less].map((spot) => reader.clueAt(field.cellOf(spot)));
    return themeOfPattern(patternOf(reader, ours, theirs)) === theme;
  });
}

function themeOfArgument({ grade, reasons }: Argument): PuzzleTheme {
  if (grade === 'count') return 'counting';
  if (grade === 'set') return 'three';
  const step = reasons.findLast((reason) => reason.kind === 'overlap');
  return step ? themeOfPattern(step.pattern) : 'single';
}

/** The theme of the puzzle's own solution. */
export function themeOf({ solution }: Puzzle): PuzzleTheme {
  if ('reasons' in solution) return themeOfArgument(solution);
  return solution.kind === 'chord' ? 'chords' : 'guessing';
}

export function chordQuestion(board: Board): Puzzle | undefined {
  const opens = (cell: number): number => targetsOf(board, { type: 'chord', cell }).length;
  const answers = cellsWhere(board, (cell) => isNumber(board.cells[cell]) && opens(cell) > 0);
  if (answers.length === 0) return undefined;
  const [cell] = answers.toSorted((a, b) => opens(b) - opens(a));
  const solution = { kind: 'chord', cell, number: board.cells[cell], opens: opens(cell) } as const;
  return { board, type: 'chord', answers, chances: oddsOf(board).chances, solution };
}

/** A safe cell, or the safest guess. Undefined where the position has no fair question. */
export function questionOf(board: Board): Puzzle | undefined {
  const { status, chances } = oddsOf(board);
  if (status !== 'exact' || board.safeLeft === 0) return undefined;
  const solution = hintFor({ ...board, win: 'clear', near: centreOf(board), start: null });
  if (solution.kind !== 'safe' && solution.kind !== 'guess') return undefined;
  const most = solution.kind === 'guess' ? solution.leastRisk + GUESS_TOLERANCE : 0;
  const answers = cellsWhere(board, (cell) => chances[cell] <= most);
  const puzzle = { board, type: 'reveal', answers, chances } as const;
  if (solution.kind !== 'guess' || answers.includes(solution.cell)) return { ...puzzle, solution };
  // The guess likeliest to win the game need not be the safest, which is what a puzzle asks for.
  const cell = chances.indexOf(solution.leastRisk);
  const around = neighbours(board, cell).filter((one) => isNumber(board.cells[one]));
  return {
    ...puzzle,
    solution: { kind: 'guess', ...guessOf(chances, cell), around, isFlagged: false },
  };
}

/** The board of a puzzle's next move. It is the same whichever answer was given. */
function boardAfter(puzzle: Puzzle): Board {
  const opened = withMoves(puzzle.board, 'reveal', puzzle.answers);
  const played = themeOf(puzzle) === 'single' ? opened : afterPlainMoves(opened);
  return puzzle.board.flags > 0 ? withPlainFlags(played) : played;
}

/** Up to `most` moves from the first on. Nothing follows a guess or a chord. */
export function movesFrom(
  first: Puzzle | undefined,
  most: number,
  ask: (board: Board) => Puzzle | undefined,
): Puzzle[] {
  if (!first) return [];
  const goesOn = most > 1 && first.solution.kind === 'safe';
  return [first, ...(goesOn ? movesFrom(ask(boardAfter(first)), most - 1, ask) : [])];
}

export const chained = ([first, ...rest]: readonly Puzzle[]): Puzzle =>
  rest.length > 0 ? { ...first, next: chained(rest) } : first;
