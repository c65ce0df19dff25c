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
    { origin: 'daily', day: '2026-03-01', date: 2 },
    { origin: 'daily', day: '2026-03-01', date: 1 },
    { origin: 'daily', day: '2026-03-02', date: 3 },
    { origin: 'challenge', challenge: 'a', date: 4 },
    { origin: 'challenge', challenge: 'a', date: 5 },
    { origin: 'random', date: 6 },
    { origin: 'random', date: 7 },
  ].map((game) => ({ ...game, time: 0 }));
  expect(withRepeats(games).map(isAssisted)).toEqual([
    true,
    false,
    false,
    false,
    true,
    false,
    false,
  ]);
});
