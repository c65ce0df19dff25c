import { expect, test } from 'vitest';
import { isAssisted, labelsOf, withRepeats } from './labels.ts';

test.each([
  ['random', false, [], false],
  ['random', true, ['hinted'], true],
  ['seed', false, ['known'], true],
  ['retry', true, ['known', 'hinted'], true],
  ['practice', true, ['practice'], true],
  ['daily', false, ['daily'], false],
  ['daily', true, ['daily', 'hinted'], true],
  ['challenge', false, ['challenge'], false],
  ['import', false, ['import'], false],
])('a %s game, hinted: %s', (origin, hinted, labels, assisted) => {
  expect([labelsOf({ origin, hinted }), isAssisted({ origin, hinted })]).toEqual([
    labels,
    assisted,
  ]);
});

test('a second try at a daily board or a challenge is on a known board', () => {
  const games = [
    { origin: 'daily', board: 1, date: 2 },
    { origin: 'daily', board: 1, date: 1 },
    { origin: 'daily', board: 2, date: 3 },
    { origin: 'challenge', board: 3, date: 4 },
    { origin: 'challenge', board: 3, date: 5 },
    { origin: 'random', board: 4, date: 6 },
    { origin: 'challenge', board: 4, date: 7 },
  ].map((game) => ({ ...game, time: 0 }));
  expect(withRepeats(games).map(isAssisted)).toEqual([
    true,
    false,
    false,
    false,
    true,
    false,
    true,
  ]);
});
