import { expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { summarise } from '#lib/record/summary.ts';
import { cleanWins, dailyDays, dailyStreak, longestStreak } from './daily.ts';

/** Games on boards of January, in the order of play. */
const played = (...games) =>
  games.map(([date, changes], index) => ({
    id: `game-${index}`,
    date: index * 1e6,
    day: `2027-01-0${date}`,
    board: date,
    time: 50_000,
    result: 'won',
    hinted: false,
    ...changes,
  }));

const winOf = (...games) => dailyDays(played(...games)).get('2027-01-01').win;

test('a win from the archive is marked, and mends no streak', () => {
  const games = played([1], [2], [4], [3, { isLate: true }]);
  expect([dailyStreak(games, '2027-01-04'), longestStreak(games)]).toEqual([1, 2]);
  expect(dailyDays(games).get('2027-01-03')).toMatchObject({ mark: 'wonLate', win: { streak: 0 } });
});

test('a stored win counts whatever its date, unless its record says that it was late', () => {
  const streakOf = (more) => {
    const origin = { kind: 'daily', day: '2020-01-01', ...more };
    const record = recordOf(playGame({ ...drawn('.*'), origin }, [['reveal', 0]]));
    return dailyStreak([summarise(parseRecord(record))], '2020-01-01');
  };
  expect([streakOf({}), streakOf({ isLate: true })]).toEqual([1, 0]);
});

test('hints in an earlier try or in practice taint a win, and later ones do not', () => {
  const hinted = { hinted: true, result: 'lost' };
  expect(winOf([1, hinted], [1])).toMatchObject({ tries: 2, isHelped: true });
  expect(winOf([1, { ...hinted, day: undefined }], [1])).toMatchObject({
    tries: 1,
    isHelped: true,
  });
  expect(winOf([2, hinted], [1], [1, hinted])).toMatchObject({ tries: 1, isHelped: false });
});

test('only a first try without hints competes for the daily best', () => {
  const games = played(
    [1, { time: 60_000 }],
    [1, { time: 1 }],
    [2, { result: 'lost' }],
    [2, { time: 2 }],
    [3, { time: 3, hinted: true }],
    [4],
    [5],
  );
  expect(cleanWins(dailyDays(games)).map(({ day }) => day.at(-1))).toEqual(['4', '5', '1']);
});
