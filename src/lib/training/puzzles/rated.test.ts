import { expect, test } from 'vitest';
import { chancesOf } from '../../../../tests/support/enumerate.ts';
import { needsTheme, rightAnswers } from '../../../../tests/support/themes.ts';
import { sweep } from '../../../../tests/support/sweep.ts';
import { FLAG, isOpen } from '#lib/core/cell.ts';
import { makePuzzleCode, parsePuzzleCode } from './link.ts';
import { attemptOf, isAnswer, movesOf } from './puzzle.ts';
import { difficultyOf } from './difficulty.ts';
import { givenPuzzle } from './given.ts';
import { themeOf } from './question.ts';
import { ratedPuzzle } from './rated.ts';
import { TURNS } from './reshape.ts';
import { PUZZLE_THEMES, THEME_LEVELS } from './themes.ts';

const EACH = Math.ceil(Number(process.env.PUZZLES ?? sweep(55, 330)) / PUZZLE_THEMES.length);
const made = (theme, index, above = (index * 97) % 600) =>
  ratedPuzzle({ theme, target: THEME_LEVELS[theme] + above, seed: `${theme} ${index}` });
const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.each(PUZZLE_THEMES)(
  '%s: each puzzle can be answered from what it shows, needs its theme, and takes just the right answers',
  (theme) => {
    const puzzles = several(EACH, (index) => made(theme, index));
    for (const first of puzzles) {
      const code = makePuzzleCode(first);
      expect(needsTheme(theme, first.board), code).toBe(true);
      for (const puzzle of movesOf(first)) {
        const { board } = puzzle;
        const isEasier = THEME_LEVELS[themeOf(puzzle)] <= THEME_LEVELS[theme];
        expect(isEasier && needsTheme(themeOf(puzzle), board), code).toBe(true);
        const taken = [...board.cells.keys()].filter((cell) => {
          const isAsked = isOpen(board.cells[cell]) === (theme === 'chords');
          const attempt = isAsked && attemptOf(puzzle, [], { type: 'reveal', cell });
          return attempt && isAnswer(puzzle, attempt);
        });
        expect(taken, code).toEqual(rightAnswers(theme, board));
        expect(taken, code).toContain(puzzle.solution.cell);
        const chances = chancesOf(board);
        expect(
          board.cells.every((shown, cell) => shown !== FLAG || chances[cell] === 1),
          code,
        ).toBe(true);
      }
    }
    expect(new Set(puzzles.map(makePuzzleCode)).size).toBe(EACH);
  },
  60_000 + EACH * 1000,
);

test('a pattern comes in every direction, with flags and without', () => {
  const puzzles = several(40, (index) => made('1-2', index));
  const directions = puzzles.map(({ solution, board }) => {
    const { more, less } = solution.reasons.find(({ kind }) => kind === 'overlap');
    const step = more[0].cell - less[0].cell;
    return Math.abs(step) === board.width ? Math.sign(step) * 2 : step;
  });
  expect(new Set(directions)).toEqual(new Set([-2, -1, 1, 2]));
  expect(new Set(puzzles.map(({ board }) => board.flags > 0)).size).toBe(2);
});

test('a higher target brings harder puzzles, and some of several moves', () => {
  const [easy, hard] = [0, 500].map((above) =>
    several(15, (index) => made('hidden', index, above)),
  );
  const mean = (puzzles) => puzzles.reduce((sum, one) => sum + difficultyOf(one), 0) / 15;
  expect(mean(hard)).toBeGreaterThan(mean(easy) + 150);
  expect([easy, hard].map((puzzles) => puzzles.some(({ next }) => next))).toEqual([false, true]);
});

test.each(PUZZLE_THEMES)(
  '%s: a link opens the same puzzle, and each turn of it has as many answers',
  (theme) => {
    const puzzle = made(theme, 5);
    const position = parsePuzzleCode(makePuzzleCode(puzzle));
    const facts = (one) =>
      movesOf(one).map(({ board, answers, type }) => [board.cells, answers, type]);
    expect(facts(givenPuzzle({ position }))).toEqual(facts(puzzle));
    const turned = several(TURNS, (turn) => givenPuzzle({ position, turn }));
    expect(new Set(turned.map(makePuzzleCode)).size).toBe(TURNS);
    for (const { answers } of turned) expect(answers).toHaveLength(puzzle.answers.length);
  },
);
