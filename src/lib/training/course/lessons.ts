// Practice positions: small games are played until the solver needs just the lesson's idea.
import { applyMove, makeBoard, outcomeOf, type Board } from '#lib/core/board.ts';
import { cellsShowing, COVERED, MINE } from '#lib/core/cell.ts';
import { block, cellAt, cellCount, centreOf, columnOf, rowOf, type Size } from '#lib/core/grid.ts';
import { layMines, type Layout } from '#lib/core/layout.ts';
import { seededRandom, type Random } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { specOf } from '#lib/core/spec.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import type { Argument } from '#lib/coach/argument.ts';
import { argumentFor, hintFor, type Hint } from '#lib/coach/hint.ts';
import { lessonLevel, type Level } from './lesson-levels.ts';
import type { Lesson } from './steps.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { cellsWhere, plainlySafe, withPlainFlags } from '../puzzles/plain-moves.ts';
import { GUESS_TOLERANCE } from '#lib/coach/judge.ts';
import { chordQuestion } from '../puzzles/question.ts';
import type { View } from '#lib/coach/view.ts';

const ONE_NUMBER: readonly Lesson[] = ['numbers', 'flags', 'chords'];
const RULES = makeRules('classic');
/** A guess is worth teaching where the choice matters by this much. */
const CLEAR_DIFFERENCE = 0.2;

const isOneStep = (hint: Hint): hint is Hint & Argument =>
  hint.kind === 'safe' && hint.reasons.length === 1;

function needsJust(lesson: Lesson, hint: Hint): boolean {
  if (!isOneStep(hint)) return false;
  const [reason] = hint.reasons;
  if (lesson === 'flags' || lesson === 'chords') return reason.kind === 'full';
  if (lesson === 'counting')
    return (
      reason.kind === 'count' &&
      reason.clues.length <= 2 &&
      (reason.form === 'usedUp' || reason.form === 'noneLeft')
    );
  if (reason.kind !== 'overlap') return false;
  if (lesson === 'three') return reason.clues.length === 3;
  if (lesson === 'pair') return reason.clues.length === 2 && !reason.pattern;
  if (lesson === 'hidden') return reason.pattern?.isReduced === true;
  return reason.pattern?.name === lesson && !reason.pattern.isReduced;
}

const viewOf = (board: Board): View => ({
  ...specOf(board),
  cells: board.cells,
  win: 'clear',
  near: centreOf(board),
  start: null,
});

function flagPuzzle(board: Board, chances: Float64Array): Puzzle | undefined {
  const answers = cellsWhere(board, (cell) => chances[cell] === 1);
  const plain = answers
    .map((cell) => argumentFor(board, cell))
    .find((found) => found?.grade === 'single' && found.reasons.length === 1);
  return plain && { board, type: 'flag', answers, chances, solution: { kind: 'mine', ...plain } };
}

function puzzleAt(lesson: Lesson, board: Board, chances: Float64Array): Puzzle | undefined {
  const solution = hintFor(viewOf(board));
  const puzzle = { board, type: 'reveal', chances, solution } as const;
  if (lesson === 'guessing') {
    if (solution.kind !== 'guess' || solution.risk > solution.leastRisk) return undefined;
    const answers = cellsWhere(board, (cell) => chances[cell] <= solution.risk + GUESS_TOLERANCE);
    const worse = cellsWhere(
      board,
      (cell) => chances[cell] < 1 && chances[cell] > solution.risk + CLEAR_DIFFERENCE,
    );
    return worse.length >= 2 ? { ...puzzle, answers } : undefined;
  }
  if (!needsJust(lesson, solution)) return undefined;
  if (lesson !== 'chords')
    return { ...puzzle, answers: cellsWhere(board, (cell) => chances[cell] === 0) };
  const chord = chordQuestion(board);
  return chord?.solution.kind === 'chord' && chord.solution.opens > 1 ? chord : undefined;
}

/** The number that the shown answer reads. */
const numberRead = ({ solution }: Puzzle): number =>
  solution.kind === 'chord'
    ? solution.number
    : 'reasons' in solution
      ? (solution.reasons[0].clues[0]?.number ?? 0)
      : 0;

/** There must be cells to choose wrongly, or any press would do. */
function isWorthAsking(puzzle: Puzzle, { leastNumber = 0 }: Level): boolean {
  const { board, type, answers } = puzzle;
  const covered = cellsShowing(board.cells, COVERED).length;
  const hasChoice = type === 'chord' || covered - answers.length >= 2;
  return hasChoice && numberRead(puzzle) >= leastNumber;
}

/** Every safe cell is open, so there is nothing to do but read a 1 and place a flag. */
function firstPuzzle(level: Level, random: Random): Puzzle | undefined {
  const board = makeBoard(level, layMines(level, random));
  for (const cell of cellsWhere(board, (other) => board.layout?.[other] !== MINE))
    applyMove(board, { type: 'reveal', cell }, RULES);
  // A board that counts as won would take no flag, and one is judged only after a move.
  return flagPuzzle({ ...board, moved: false }, oddsOf(board).chances);
}

/** A long pattern is rare, and most layouts can be passed over without playing them. */
function mayShow(pattern: Lesson, size: Size, layout: Layout): boolean {
  const numbers = pattern.split('-').map(Number);
  const spells = (cell: number, down: number, across: number): boolean =>
    numbers.every((number, step) => {
      const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
      return layout[cellAt(size, row + down * step, column + across * step)] === number;
    });
  return layout.some((_, cell) => spells(cell, 0, 1) || spells(cell, 1, 0));
}

function puzzleInGame(lesson: Lesson, level: Level, random: Random): Puzzle | undefined {
  const start = random(cellCount(level));
  const layout = layMines(level, random, block(level, start));
  if (lesson.startsWith('1-2-') && !mayShow(lesson, level, layout)) return undefined;
  let board = makeBoard(level, layout);
  for (let safe = [start]; safe.length > 0;) {
    for (const cell of safe) applyMove(board, { type: 'reveal', cell }, RULES);
    if (outcomeOf(board, RULES)) break;
    // So that only the lesson's own step is left.
    if (lesson !== 'numbers') board = withPlainFlags(board);
    // Only the first three lessons are answered by one number, and that is quick to rule out.
    safe = ONE_NUMBER.includes(lesson) ? [] : plainlySafe(board);
    if (safe.length > 0) continue;
    const { chances } = oddsOf(board);
    const puzzle =
      lesson === 'numbers' ? flagPuzzle(board, chances) : puzzleAt(lesson, board, chances);
    if (puzzle && isWorthAsking(puzzle, level)) return puzzle;
    safe = cellsWhere(board, (cell) => chances[cell] === 0);
  }
}

export interface LessonRequest {
  readonly lesson: Lesson;
  /** The unaided answers so far. Positions grow with them. */
  readonly answered: number;
  readonly seed: string;
}

export function lessonPuzzle({ lesson, answered, seed }: LessonRequest): Puzzle {
  const random = seededRandom(seed);
  const level = lessonLevel(lesson, answered);
  for (;;) {
    const puzzle =
      level.mines === 1 ? firstPuzzle(level, random) : puzzleInGame(lesson, level, random);
    if (puzzle) return puzzle;
  }
}
