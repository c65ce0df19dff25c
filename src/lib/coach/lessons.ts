// Practice positions: small games are played until the solver needs just the lesson's idea.
import { applyMove, makeBoard, outcomeOf, targetsOf, type Board } from '#lib/core/board.ts';
import { COVERED, isNumber } from '#lib/core/cell.ts';
import { block, cellCount, centreOf } from '#lib/core/grid.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { Field, MINED } from '#lib/solver/field.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import type { Argument } from './argument.ts';
import { argumentFor, hintFor, type Hint } from './hint.ts';
import type { Lesson } from './lesson-names.ts';
import type { Puzzle } from './puzzle.ts';
import type { View } from './view.ts';

const SPEC = { width: 7, height: 5, mines: 7 };
const RULES = makeRules('classic');
/** A guess is worth teaching where the choice matters by this much. */
const CLEAR_DIFFERENCE = 0.2;

const cellsWhere = (test: (cell: number) => boolean): number[] =>
  Array.from({ length: cellCount(SPEC) }, (_, cell) => cell).filter(test);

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
  if (lesson === 'hidden') return reason.pattern?.isReduced === true;
  return reason.pattern?.name === lesson && !reason.pattern.isReduced;
}

const viewOf = (board: Board): View => ({
  ...SPEC,
  cells: board.cells,
  win: 'clear',
  near: centreOf(SPEC),
  start: null,
});

function flagPuzzle(board: Board, chances: Float64Array): Puzzle | undefined {
  const answers = cellsWhere((cell) => chances[cell] === 1);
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
    const answers = cellsWhere((cell) => chances[cell] <= solution.risk + 0.02);
    const worse = cellsWhere(
      (cell) => chances[cell] < 1 && chances[cell] > solution.risk + CLEAR_DIFFERENCE,
    );
    return worse.length >= 2 ? { ...puzzle, answers } : undefined;
  }
  if (!needsJust(lesson, solution)) return undefined;
  if (lesson !== 'chords') return { ...puzzle, answers: cellsWhere((cell) => chances[cell] === 0) };
  const opens = (cell: number): number => targetsOf(board, { type: 'chord', cell }).length;
  const answers = cellsWhere((cell) => isNumber(board.cells[cell]) && opens(cell) > 0);
  const [cell] = answers.toSorted((a, b) => opens(b) - opens(a));
  const chord = { kind: 'chord', cell, number: board.cells[cell], opens: opens(cell) } as const;
  return chord.opens > 1 ? { ...puzzle, type: 'chord', answers, solution: chord } : undefined;
}

/** Flags what one number shows to be a mine, so that only the lesson's own step is left. */
function flagPlainMines(board: Board): void {
  const field = Field.of(board);
  field.applySingles();
  for (const cell of field.spotsThatAre(MINED).map((spot) => field.cellOf(spot))) {
    if (board.cells[cell] === COVERED) applyMove(board, { type: 'flag', cell }, RULES);
  }
}

export function lessonPuzzle({ lesson, seed }: { lesson: Lesson; seed: string }): Puzzle {
  const random = seededRandom(seed);
  for (;;) {
    const start = random(cellCount(SPEC));
    const board = makeBoard(SPEC, layMines(SPEC, random, block(SPEC, start)));
    for (let safe = [start]; safe.length > 0;) {
      for (const cell of safe) applyMove(board, { type: 'reveal', cell }, RULES);
      if (outcomeOf(board, RULES)) break;
      const { chances } = oddsOf(board);
      if (lesson !== 'numbers') flagPlainMines(board);
      const puzzle =
        lesson === 'numbers' ? flagPuzzle(board, chances) : puzzleAt(lesson, board, chances);
      if (puzzle) return puzzle;
      safe = cellsWhere((cell) => chances[cell] === 0);
    }
  }
}
