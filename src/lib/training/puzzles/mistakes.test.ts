import { expect, test } from 'vitest';
import { chancesOf } from '../../../../tests/support/enumerate.ts';
import { drawn, playGame } from '../../../../tests/support/games.ts';
import { scriptedGame } from '../../../../tests/support/scripted-player.ts';
import { rightAnswers } from '../../../../tests/support/themes.ts';
import { FLAG, MINE } from '#lib/core/cell.ts';
import { parsePuzzleCode } from './link.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { reviewMoves } from '#lib/coach/moves.ts';
import { givenPuzzle } from './given.ts';
import { mistakesOf } from './mistakes.ts';

const puzzleOf = ({ puzzle }) => givenPuzzle({ position: parsePuzzleCode(puzzle), turn: 5 });
const SEEDS = ['a', 'b', 'c', 'd'];

function expectFair(mistake) {
  const { board, answers } = puzzleOf(mistake);
  expect(Math.max(board.width, board.height)).toBeLessThanOrEqual(12);
  expect(answers).toEqual(rightAnswers(mistake.theme, board));
  const chances = chancesOf(board);
  expect(board.cells.every((shown, cell) => shown !== FLAG || chances[cell] === 1)).toBe(true);
}

test.each(SEEDS)(
  'a mine that the numbers showed, in Expert game %s, becomes a small puzzle',
  (seed) => {
    const { record } = scriptedGame(seed);
    const log = record.log.slice(0, 60);
    const board = new Timeline(record).boardAfter(log.length);
    const { chances } = oddsOf(board);
    const cell = board.layout.findIndex(
      (under, at) => under === MINE && chances[at] === 1 && board.cells[at] !== FLAG,
    );
    const { time } = log.at(-1);
    const [first] = mistakesOf({ ...record, time, log: [...log, { type: 'reveal', cell, time }] });
    expect(first.cause).toBe('lost');
    expectFair(first);
  },
);

test.each(SEEDS)(
  'a pattern that was read slowly in game %s comes back with no easy move beside it',
  (seed) => {
    const { record } = scriptedGame(seed);
    expect(mistakesOf(record)).toEqual([]);
    const slow = reviewMoves(record).filter(({ need }) => !['single', 'opening'].includes(need));
    const delay = (index) => 5000 * slow.filter((move) => move.index <= index).length;
    const log = record.log.map((entry, index) => ({ ...entry, time: entry.time + delay(index) }));
    const mistakes = mistakesOf({ ...record, trace: undefined, log, time: log.at(-1).time });
    expect(mistakes.length).toBeGreaterThan(0);
    for (const mistake of mistakes) {
      expect([mistake.cause, mistake.theme === 'single']).toEqual(['slow', false]);
      expectFair(mistake);
    }
  },
);

test('a needless guess comes back though it was survived, and bad luck does not', () => {
  const [mistake] = mistakesOf(scriptedGame('a', 'needless').record);
  expect(mistake.cause).toBe('needless');
  expectFair(mistake);
  const tossed = playGame(drawn('*...', '....'), [
    ['reveal', 3],
    ['reveal', 0],
  ]);
  expect(mistakesOf(recordOf(tossed))).toEqual([]);
});

test('the fatal cell is in its puzzle, however far the nearest safe cell is', () => {
  // Only the fourth cell is provably safe, and the two mines side by side lie far from it.
  const moves = [0, 2, 14].map((cell) => ['reveal', cell]);
  const lost = playGame({ ...drawn('.*...*........**....'), start: 0 }, moves);
  const [mistake] = mistakesOf(recordOf(lost));
  const { mines, open } = parsePuzzleCode(mistake.puzzle);
  expect(mistake.cause).toBe('lost');
  expect(mines).toContain(Math.max(...open) + 12);
});
