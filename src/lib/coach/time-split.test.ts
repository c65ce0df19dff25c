import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame, drawn, playGame } from '../../../tests/support/games.ts';
import { scriptedGame } from '../../../tests/support/scripted-player.ts';
import { isMove } from '#lib/record/record.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { dwellsOf } from '#lib/record/dwells.ts';
import { adviceLine } from '#lib/text/coach/time.ts';
import { adviceOf } from './advice.ts';
import { judge } from './judge.ts';
import { reviewGame } from './review.ts';
import { shownParts } from './time-split.ts';
import { viewOf } from './view.ts';

const SEEDS = ['a', 'b', 'c', 'd'];
const sum = (values) => values.reduce((total, value) => total + value, 0);

test.each(['1-2', 'pointer', 'empty', 'looking', 'needless'])(
  'a planted weakness is named first, with about its seconds: %s',
  (weakness) => {
    const games = SEEDS.map((seed) => scriptedGame(seed, weakness)).filter(
      ({ planted }) => planted > 0,
    );
    const advices = games.map(({ record }) => adviceOf(reviewGame(record).stakes));
    expect(games.length).toBeGreaterThan(1);
    expect(advices.map((advice) => advice?.weakness)).toEqual(games.map(() => weakness));
    const share = sum(advices.map(({ time }) => time)) / sum(games.map(({ planted }) => planted));
    expect(share).toBeGreaterThan(0.7);
    expect(share).toBeLessThan(1.2);
  },
);

test('a fluent player gets no advice', () => {
  const { stakes, split } = reviewGame(scriptedGame('a').record);
  expect([adviceOf(stakes), split.hasPath]).toEqual([undefined, true]);
  expect(adviceLine(undefined, 'en', 'own')).toContain('Nothing stands out');
});

test('without a pointer path, pauses are told from the player’s own rhythm', () => {
  const { record, planted } = scriptedGame('a', 'looking');
  const slowHand = (index) => 600 * index;
  const log = record.log.map((move, index) => ({ ...move, time: move.time + slowHand(index) }));
  const { split } = reviewGame({ ...record, log, time: log.at(-1).time, trace: undefined });
  expect([split.hasPath, split.spent.pointer]).toEqual([false, 0]);
  expect(split.rhythm).toBeGreaterThan(600);
  expect(split.spent.looking).toBeGreaterThan(planted / 3);
  expect(split.spent.looking).toBeLessThan(planted);
});

test('in any game each millisecond has one cause, and each move the grade of a fresh solve', () => {
  fc.assert(
    fc.property(anyGame, ({ setup, moves }) => {
      const record = recordOf(playGame(setup, moves));
      const review = reviewGame(record);
      const parts = Object.values(review.split.spent);
      expect(parts.every((part) => Number.isInteger(part) && part >= 0)).toBe(true);
      expect(sum(parts)).toBe(record.time);
      expect(review.moves.length + review.split.emptyClicks).toBe(record.log.filter(isMove).length);
      const timeline = new Timeline(record);
      for (const move of review.moves.filter(({ grade }) => grade !== 'opening')) {
        const board = timeline.boardAfter(move.index);
        expect(move.grade).toBe(
          judge(viewOf(board, { ...record, log: [move] }), board, move).grade,
        );
      }
    }),
    { numRuns: 300 },
  );
});

test('quick first clicks far from any number seek an opening, and a later one is a guess', () => {
  const row = '.*..*..*..*..*..*..*'.repeat(3);
  const flagged = [...[0, 6, 12].map((cell) => ['reveal', cell]), ['flag', 1], ['reveal', 30]];
  const { moves: graded } = reviewGame(recordOf(playGame({ ...drawn(row), start: 0 }, flagged)));
  expect(graded.map(({ grade }) => grade)).toEqual([
    'safe',
    'opening',
    'opening',
    'safe',
    expect.stringMatching(/forced|poorer|needless/),
  ]);
});

test('a needless guess that loses costs the whole game', () => {
  const moves = [0, 2, 5].map((cell) => ['reveal', cell]);
  const { stakes } = reviewGame(recordOf(playGame({ ...drawn('.*...*.'), start: 0 }, moves)));
  expect(stakes[0]).toEqual({ weakness: 'needless', time: 500, count: 1, moments: [2] });
});

test('a dwell is where the pointer stayed within a cell for long', () => {
  const samples = [
    [0, 0],
    [100, 5],
    [900, 5.5],
    [1000, 9],
    [1100, 14],
  ].map(([time, x]) => ({ time, x, y: 1 }));
  expect(dwellsOf(samples)).toEqual([{ x: 5, y: 1, time: 900 }]);
});

test('the parts that are shown add up, and none is zero', () => {
  const spent = {
    reading: 4440,
    looking: 2240,
    pointer: 2230,
    empty: 280,
    guessing: 0,
    opening: 10,
  };
  const times = shownParts(spent).map(([, time]) => time);
  expect([sum(times), times.length]).toEqual([9200, 4]);
});

test('a flag before any cell is open is no search for an opening', () => {
  const { moves } = reviewGame(
    recordOf(
      playGame(drawn('.*.*.'), [
        ['flag', 1],
        ['reveal', 0],
      ]),
    ),
  );
  expect(moves.map(({ need }) => need)).toEqual(['guess', 'opening']);
});

/** What is at stake where each move comes after five seconds. */
function slowStakes(setup, moves) {
  const record = recordOf(playGame(setup, moves));
  const log = record.log.map((move, index) => ({ ...move, time: 5000 * index }));
  const { stakes } = reviewGame({ ...record, log, time: log.at(-1).time });
  return stakes.map(({ weakness }) => weakness);
}

test.each([
  ['a 50/50 while other cells are safe', ['*.....*...', '..........'], 3, ['reveal', 10], false],
  ['an unproven flag while cells are safe', ['*.....*...', '..........'], 3, ['flag', 0], false],
  ['a guess with nothing safe', ['.*...*.'], 0, ['reveal', 3], true],
])('"guess at once" after a wait before %s', (_, rows, start, move, isSaid) => {
  const stakes = slowStakes({ ...drawn(...rows), start }, [['reveal', start], move]);
  expect(stakes.includes('dithering')).toBe(isSaid);
});

test('advice says "you" of the player’s own game alone', () => {
  const habits = ['1-2', 'looking', 'pointer', 'empty', 'needless', 'mistake', 'dithering'];
  const stakes = [undefined, ...habits.map((weakness) => ({ weakness, time: 900, count: 2 }))];
  for (const stake of stakes)
    for (const language of ['en', 'zh']) {
      expect(adviceLine(stake, language, 'own')).toMatch(/\byou|你/i);
      expect(adviceLine(stake, language, 'other')).not.toMatch(/\byou|你/i);
    }
});
