// Finds the positions of a game that are worth meeting again, and cuts each down to a small board.
// The cut is the smallest on which the same move is right, so numbers at its edge may differ.
import { targetsOf, type Board } from '#lib/core/board.ts';
import { COVERED, FLAG, isOpen, QUESTION } from '#lib/core/cell.ts';
import { clamp, columnOf, distance, rowOf, isSquares } from '#lib/core/grid.ts';
import { makePuzzleCode, MOST_PUZZLE_SIDE } from './link.ts';
import type { Mistake } from '../log.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { reviewMoves, type ReviewedMove } from '#lib/coach/moves.ts';
import type { Puzzle } from './puzzle.ts';
import { splitTime } from '#lib/coach/time-split.ts';
import { afterPlainMoves, cellsWhere } from './plain-moves.ts';
import { questionOf, themeOf } from './question.ts';
import { cropShape, reshaped, type Shape } from './reshape.ts';

/** The sides that are tried, smallest first. */
const SIDES = [7, 9, 12, 16, MOST_PUZZLE_SIDE];
const SHIFTS = [0, -1, 1, -2, 2].flatMap((down, _, all) => all.map((across) => [down, across]));
const SLOW_READING_MS = 2500;
/** A longer wait was a break, and not slow reading. */
const LONGEST_READING_MS = 60_000;
const MOST_IN_GAME = 2;

/** Keeps only the flags that are provably right: the others are not for the puzzle to vouch for. */
function withSureFlags(board: Board): Board {
  const { chances } = oddsOf(board);
  const isDropped = (shown: number, cell: number): boolean =>
    shown === QUESTION || (shown === FLAG && chances[cell] !== 1);
  const cells = board.cells.map((shown, cell) => (isDropped(shown, cell) ? COVERED : shown));
  return { ...board, cells, flags: cells.filter((shown) => shown === FLAG).length, wrongFlags: 0 };
}

const middleOf = (values: readonly number[]): number =>
  (Math.min(...values) + Math.max(...values)) >> 1;

/** Windows that hold all the cells, the small and well centred first. */
function* windowsAround(board: Board, cells: readonly number[]): Generator<Shape> {
  const row = middleOf(cells.map((cell) => rowOf(board, cell)));
  const column = middleOf(cells.map((cell) => columnOf(board, cell)));
  const seen = new Set<string>();
  for (const side of SIDES) {
    const size = { width: Math.min(side, board.width), height: Math.min(side, board.height) };
    for (const [down, across] of SHIFTS) {
      const top = clamp(row + down - (side >> 1), 0, board.height - size.height);
      const left = clamp(column + across - (side >> 1), 0, board.width - size.width);
      const key = String([top, left, size.width, size.height]);
      if (seen.has(key)) continue;
      seen.add(key);
      const shape = cropShape(board, top, left, size);
      if (cells.every((cell) => shape.from.includes(cell))) yield shape;
    }
  }
}

/** The smallest part around `held` whose question passes the test. `at` finds an old cell in it. */
function cutAround(
  board: Board,
  held: readonly number[],
  prepare: (part: Board) => Board,
  test: (puzzle: Puzzle, at: (old: number) => number) => boolean,
): Puzzle | undefined {
  for (const shape of windowsAround(board, held)) {
    const at = (old: number): number => shape.from.indexOf(old);
    const part = prepare(withSureFlags(reshaped(board, shape)));
    const puzzle = part.cells.some(isOpen) ? questionOf(part) : undefined;
    const hasChoice =
      puzzle &&
      cellsWhere(part, (cell) => part.cells[cell] === COVERED).length > puzzle.answers.length;
    if (hasChoice && test(puzzle, at)) return puzzle;
  }
}

/** The move's cells are in sight and still wrong there, and what was right still is. */
function missedPuzzle(
  board: Board,
  { type, cell, safeCells = [], best }: ReviewedMove,
): Puzzle | undefined {
  const [safe] = safeCells.toSorted((a, b) => distance(board, a, cell) - distance(board, b, cell));
  const right = safe ?? best?.cell;
  if (right === undefined) return undefined;
  const keeps = (puzzle: Puzzle, at: (old: number) => number): boolean =>
    puzzle.answers.includes(at(right)) &&
    (puzzle.solution.kind === 'guess') === (safe === undefined) &&
    (type !== 'reveal' ||
      (!isOpen(puzzle.board.cells[at(cell)]) && !puzzle.answers.includes(at(cell))));
  const held = [right, cell, ...targetsOf(board, { type, cell })];
  return cutAround(board, held, (part) => part, keeps);
}

/** With the easy moves played, so that only the reading that was slow is left. */
const slowPuzzle = (board: Board, { cell }: ReviewedMove): Puzzle | undefined =>
  cutAround(
    board,
    [cell],
    afterPlainMoves,
    ({ answers, solution, board: part }, at) =>
      solution.kind === 'safe' && answers.some((one) => distance(part, one, at(cell)) < 3),
  );

/** The move that lost, then needless guesses, then the slowest readings. */
export function mistakesOf(record: GameRecord): Mistake[] {
  if (!isSquares(record)) return [];
  const moves = reviewMoves(record);
  const fatal = replay(record).outcome === 'lost' ? moves.at(-1) : undefined;
  const slow = splitTime(record, moves)
    .stretches.filter(
      ({ move, spent }) =>
        move?.need !== 'single' &&
        move?.grade === 'safe' &&
        spent.reading > SLOW_READING_MS &&
        spent.reading < LONGEST_READING_MS,
    )
    .sort((a, b) => b.spent.reading - a.spent.reading);
  const candidates: [Mistake['cause'], ReviewedMove | undefined][] = [
    ['lost', fatal?.grade === 'forced' || fatal?.grade === 'opening' ? undefined : fatal],
    ['needless', moves.find((move) => move !== fatal && move.grade === 'needless')],
    ...slow.slice(0, MOST_IN_GAME).map(({ move }): ['slow', typeof move] => ['slow', move]),
  ];
  const timeline = new Timeline(record);
  const found: Mistake[] = [];
  for (const [cause, move] of candidates) {
    if (!move || found.length >= MOST_IN_GAME) continue;
    const puzzle = (cause === 'slow' ? slowPuzzle : missedPuzzle)(
      timeline.boardAfter(move.index),
      move,
    );
    const code = puzzle && makePuzzleCode(puzzle);
    if (code && found.every((other) => other.puzzle !== code))
      found.push({ cause, theme: themeOf(puzzle), puzzle: code });
  }
  return found;
}
