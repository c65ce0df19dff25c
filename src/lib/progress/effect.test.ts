import { expect, test } from 'vitest';
import { reviewedGame, several } from '../../../tests/support/reviewed.ts';
import { seededRandom } from '#lib/core/random.ts';
import { practiceEffects } from './effect.ts';

const START = reviewedGame(50, {}).game.date;
const sprint = [{ kind: 'sprint', focus: 'looking', date: START }];
const games = (from, count, looking, game) =>
  several(count, (at) => reviewedGame(from + at, { looking: looking + (at % 2) * 1000 }, game));
const after = (later, log = sprint) => practiceEffects([...games(0, 12, 9000), ...later], log);

test.each([
  ['early', 0, 0],
  ['early', 4, 1000],
  ['better', 6, 6000],
  ['same', 6, 8800],
  ['worse', 6, 12_000],
])('after a sprint the verdict is %s, with %i games at %i ms', (verdict, count, time) => {
  expect(after(games(51, count, time))).toMatchObject([
    {
      practised: 'looking',
      verdict,
      before: { games: 12, time: 9500 },
      since: { games: count, time: count && time + 500 },
    },
  ]);
});

test('neither easier boards nor undated games pass for a gain', () => {
  expect(after(games(51, 6, 4250, { bv3: 50 }))[0].verdict).toBe('same');
  expect(after(games(51, 6, 1000, { isUndated: true }))[0].verdict).toBe('early');
});

test('puzzles count from the fifth that was solved', () => {
  const solved = (count) =>
    Array(count).fill({ kind: 'answer', theme: '1-2', isRight: true, date: START });
  const wins = several(3, (at) => reviewedGame(at, {}, {}, { readings: { '1-2': [4, 3000] } }));
  expect(practiceEffects(wins, solved(4))).toEqual([]);
  expect(practiceEffects(wins, solved(5))).toMatchObject([
    { practised: '1-2', before: { time: 3000 } },
  ]);
});

test('a player who has not changed is told of a change less than one time in twenty', () => {
  const random = seededRandom('effects');
  const play = (from, count) =>
    several(count, (at) => reviewedGame(from + at, { looking: 5000 + random(4000) }));
  const verdicts = several(
    400,
    () => practiceEffects([...play(0, 30), ...play(51, 5)], sprint)[0].verdict,
  );
  expect(verdicts.filter((verdict) => verdict !== 'same').length).toBeLessThan(20);
});
