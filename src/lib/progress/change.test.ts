import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewedGame, several } from '../../../tests/support/reviewed.ts';
import { CAUSES } from '#lib/coach/time-split.ts';
import { explainChange } from '../../routes/(progress)/stats/text/change.ts';
import { compareWins } from './change.ts';

const sum = (parts) => parts.reduce((total, part) => total + part, 0);
const periods = (first, latest) =>
  compareWins(several(60, (index) => reviewedGame(index, ...(index < 30 ? first : latest))));
const said = (change) => explainChange(change, 'en').join(' ').replaceAll('\u00a0', ' ');

test('the parts add up as they are shown, whatever the games', () => {
  const anyWin = fc.tuple(
    fc.record(Object.fromEntries(CAUSES.map((cause) => [cause, fc.nat(30_000)]))),
    fc.record({ bv3: fc.integer({ min: 1, max: 250 }), clicks: fc.integer({ min: 1, max: 400 }) }),
  );
  fc.assert(
    fc.property(fc.array(anyWin, { minLength: 20, maxLength: 70 }), (wins) => {
      const change = compareWins(wins.map((win, index) => reviewedGame(index, ...win)));
      const { first, latest, boards, play, causes, byClicks } = change;
      const times = causes.map(([, time]) => time);
      expect(boards + play).toBe(latest.mean - first.mean);
      expect([sum(times), sum(byClicks)]).toEqual([play, play]);
      expect([boards, ...times, ...byClicks].filter((time) => time % 100 !== 0)).toEqual([]);
      expect(said(change) + explainChange(change, 'zh')).not.toMatch(/NaN|undefined|false/);
    }),
  );
});

test('a gain goes to its cause, and a loss beside it is told too', () => {
  const change = periods(
    [{ looking: 20_000, pointer: 30_000 }],
    [{ looking: 12_000, pointer: 31_000 }],
  );
  expect(change).toMatchObject({ boards: 0, play: -7000, byClicks: [0, -7000], isClear: true });
  expect(said(change)).toContain('fell by 7.0 s: from 50.0 s in your first 30 wins');
  expect(said(change)).toContain(
    'You gained most in finding the next move (8.0 s). You lost most in moving the pointer (1.0 s).',
  );
});

test('easier boards are not taken for better play', () => {
  const change = periods([{ reading: 50_000 }], [{ reading: 40_000 }, { bv3: 80, clicks: 160 }]);
  expect(change).toMatchObject({ boards: -10_000, play: 0, byClicks: [0, 0] });
  expect(said(change)).toMatch(
    /less work .* saves 10\.0 s\. On equal boards, your time is as it was\.$/,
  );
});

test('fewer clicks are told from quicker ones', () => {
  const change = periods([{ reading: 50_000 }], [{ reading: 42_000 }, { clicks: 160 }]);
  expect(said(change)).toContain(
    '160 clicks where it took 200, which saved 10.0 s, and slower clicks cost 2.0 s',
  );
});

test('a change smaller than the spread of times may be chance', () => {
  const wins = several(60, (at) =>
    reviewedGame(at, { reading: (at % 2 ? 40_000 : 60_000) - at * 30 }),
  );
  expect(said(compareWins(wins))).toContain('may be chance');
});

test('it takes twenty wins, and no win is in both periods', () => {
  const of = (count) => compareWins(several(count, (at) => reviewedGame(at, { reading: 1000 })));
  expect([19, 20, 41, 500].map((count) => of(count)?.count)).toEqual([undefined, 10, 20, 30]);
});
