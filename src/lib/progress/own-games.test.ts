import { expect, test } from 'vitest';
import { several } from '../../../tests/support/reviewed.ts';
import { withRepeats } from '#lib/record/labels.ts';
import { parseTraining } from '#lib/training/log.ts';
import { goalOf } from './goal.ts';
import { historyOf, largestWin, mainKind, ownGames, recentGames } from './own-games.ts';
import { standingOf } from './standing.ts';
import { fastestOf, statisticsOf } from './statistics.ts';
import { usualTime } from './usual.ts';

const EXPERT = '30x16/99 classic';
const win = (day, time, more) => ({
  id: `${day}`,
  date: day * 1e8,
  time,
  category: `${EXPERT} opening`,
  result: 'won',
  origin: 'random',
  ...more,
});
const claimed = { origin: 'import', player: 'Ann', category: `${EXPERT} safe` };

test('claimed and played games of one size and rules are one history, whatever the first click', () => {
  const [old, played] = [win(0, 50, claimed), win(1, 60)];
  const others = [
    { ...claimed, player: 'Bob' },
    { category: `${EXPERT} opening noguess` },
    { category: '30x16/99 tuanzi opening' },
    { hinted: true },
    { origin: 'practice' },
    { result: 'unfinished' },
  ].map((more, at) => win(2 + at, 1, more));
  const history = historyOf(ownGames([played, ...others, old], ['Ann']));
  expect(history).toEqual([old, played]);
  expect(fastestOf(history)).toBe(old);
});

test('the main kind is where the most time went lately', () => {
  const small = { category: '9x9/10 classic safe' };
  const games = [
    win(0, 1e7, small),
    ...several(100, (at) => win(1 + at, at < 20 ? 60_000 : 5000, at < 20 ? {} : small)),
  ];
  expect([mainKind(games), mainKind([])]).toEqual([EXPERT, undefined]);
});

test('imported games that are all won flatter no win rate or streak', () => {
  const saved = several(3, (day) => win(day, 50, claimed));
  const lost = (more) => win(9, 5, { ...more, result: 'lost' });
  expect(statisticsOf(saved).winRate).toBeNull();
  expect(statisticsOf([...saved, win(5, 60), lost()])).toMatchObject({
    winRate: 0.5,
    longestStreak: 1,
  });
  expect(statisticsOf([...saved, lost(claimed)]).winRate).toBe(0.75);
});

test('the usual time is the figure that Progress showed before the game', () => {
  const before = several(14, (day) => win(day, 100 - day, day < 12 ? claimed : {}));
  const game = win(20, 1);
  expect(usualTime([game, ...before], game)).toBe(90);
  expect(standingOf(statisticsOf(before).wins).time).toBe(90);
  expect(usualTime([game, ...before.slice(0, 2)], game)).toBeUndefined();
});

test('advice needs no more than the latest thirty games and thirty wins', () => {
  const games = several(200, (day) => win(day, 9000, day < 100 ? {} : { result: 'lost' }));
  expect(recentGames(games)).toEqual([...games.slice(70, 100), ...games.slice(170)]);
});

test('of two goals for a board the later holds, in whichever order they arrive', () => {
  const goal = (date, time, board = EXPERT) => ({
    version: 1,
    id: `${date}`,
    kind: 'goal',
    date,
    time,
    board,
  });
  const log = [goal(2, 55_000), goal(1, 60_000), goal(3, 9000, 'other')];
  expect(goalOf(parseTraining(log), EXPERT)).toBe(55_000);
  expect(goalOf(parseTraining([goal(4, 0), ...log]), EXPERT)).toBeUndefined();
});

test('only an unaided win skips part of the course, and a second try at a board is not one', () => {
  const daily = { width: 16, height: 16, mines: 40, origin: 'daily', board: 7 };
  const won = win(1, 60, daily);
  expect(largestWin([won], [])).toBe('intermediate');
  const tries = withRepeats([win(0, 9, { ...daily, result: 'lost' }), won]);
  expect(largestWin(tries, [])).toBeUndefined();
  for (const aid of [{ hinted: true }, { origin: 'retry' }])
    expect(largestWin([{ ...won, ...aid }], [])).toBeUndefined();
  const expert = win(2, 70, { ...claimed, width: 30, height: 16, mines: 99 });
  expect([[], ['Ann']].map((names) => largestWin([won, expert], names))).toEqual([
    'intermediate',
    'expert',
  ]);
});
