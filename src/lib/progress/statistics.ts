import { median } from '#lib/core/numbers.ts';
import { isAssisted } from '#lib/record/labels.ts';
import { bv3PerSecond, efficiency } from '#lib/record/metrics.ts';
import { ORIGINS } from '#lib/record/origins.ts';
import { endOf, type Summary, competesForBest } from '#lib/record/summary.ts';

export interface Statistics {
  readonly finished: number;
  /** The finished games, oldest first. */
  readonly played: readonly Summary[];
  readonly unfinished: number;
  /** Oldest first. */
  readonly wins: readonly Summary[];
  readonly winRate: number | null;
  readonly streak: number;
  readonly longestStreak: number;
  readonly medianTime: number | null;
  readonly medianBv3PerSecond: number | null;
  readonly medianEfficiency: number | null;
}

export const countsInStatistics = ({ origin }: Summary): boolean =>
  ORIGINS[origin].countsInStatistics;

/**
 * Games of one size and rules are one kind, wherever they were played. How the first click is kept
 * safe is left out: it changes how a game starts, and programs differ in it.
 */
export const kindOf = ({ category }: Pick<Summary, 'category'>): string =>
  category.replace(/^(\S+ \S+) \S+/, '$1');

/** The games of each kind, the most played first. */
export function byKind(games: readonly Summary[]): Summary[][] {
  const groups = new Map<string, Summary[]>();
  for (const game of games) {
    const kind = kindOf(game);
    if (!groups.get(kind)?.push(game)) groups.set(kind, [game]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** A game that was left for another ends a streak. Only the latest may still be under way. */
function streaksOf(inOrder: readonly Summary[]): Pick<Statistics, 'streak' | 'longestStreak'> {
  const settled = inOrder.at(-1)?.result === 'unfinished' ? inOrder.slice(0, -1) : inOrder;
  let [streak, longestStreak] = [0, 0];
  for (const { result } of settled) {
    streak = result === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return { streak, longestStreak };
}

/** For games of one kind. Unfinished games do not count in the win rate: they can be continued. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  const inOrder = games.toSorted((a, b) => endOf(a) - endOf(b));
  const finished = inOrder.filter(({ result }) => result !== 'unfinished');
  const wins = finished.filter(({ result }) => result === 'won');
  // Many players save only their wins, which would flatter a win rate or a streak.
  const lacksLosses = !finished.some(
    ({ origin, result }) => origin === 'import' && result === 'lost',
  );
  const isRated = ({ origin }: Summary): boolean => origin !== 'import' || !lacksLosses;
  const rated = finished.filter(isRated);
  return {
    finished: finished.length,
    played: finished,
    unfinished: games.length - finished.length,
    wins,
    winRate: rated.length > 0 ? wins.filter(isRated).length / rated.length : null,
    ...streaksOf(inOrder.filter(isRated)),
    medianTime: median(wins.map(({ time }) => time)),
    medianBv3PerSecond: median(wins.map(bv3PerSecond)),
    medianEfficiency: median(wins.map(efficiency)),
  };
}

/** An undated replay counts on no day. */
export const dated = (games: readonly Summary[]): Summary[] =>
  games.filter(({ isUndated }) => !isUndated);

export interface TrendPoint {
  readonly date: number;
  readonly time: number;
  readonly median: number;
}

/** At most `most` evenly spread wins, each with the median of the `span` wins up to it. */
export function winTrend(wins: readonly Summary[], span: number, most: number): TrendPoint[] {
  const count = Math.min(most, wins.length);
  return Array.from({ length: count }, (_, point) => {
    const index = count === 1 ? 0 : Math.round((point * (wins.length - 1)) / (count - 1));
    const { date, time } = wins[index];
    const recent = wins.slice(Math.max(0, index + 1 - span), index + 1);
    return { date, time, median: median(recent.map((win) => win.time)) ?? time };
  });
}

export interface Bar {
  /** In seconds. */
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const MOST_BARS = 16;

/** How many wins fall in each round span of time, from the fastest to the slowest. */
export function timeHistogram(wins: readonly Summary[]): Bar[] {
  const fastest = wins.reduce((least, { time }) => Math.min(least, time), Infinity);
  const slowest = wins.reduce((most, { time }) => Math.max(most, time), 0);
  const least = Math.max(100, (slowest - fastest) / MOST_BARS);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
  const barOf = (time: number): number => Math.floor(time / width);
  const first = barOf(fastest);
  const counts = Array.from({ length: barOf(slowest) - first + 1 }, () => 0);
  for (const { time } of wins) counts[barOf(time) - first]++;
  const edge = (bar: number): number => ((first + bar) * width) / 1000;
  return counts.map((count, bar) => ({ from: edge(bar), to: edge(bar + 1), count }));
}

/** The measures in which more is better. */
export const RATES = { speed: bv3PerSecond, efficiency } as const;
export type Rate = keyof typeof RATES;

/** Among the player’s own games of one kind, where a claimed win competes too. */
export const competesInKind = (game: Summary): boolean =>
  game.origin === 'import' ? game.result === 'won' && !isAssisted(game) : competesForBest(game);

/** The win with the highest rate, among games of one kind. A tie goes to the earlier game. */
export function recordGame(games: readonly Summary[], rate: Rate): Summary | undefined {
  let best: Summary | undefined;
  let highest = 0;
  for (const game of games) {
    const value = competesInKind(game) ? RATES[rate](game) : null;
    if (value === null || value < highest) continue;
    if (!best || value > highest || game.date < best.date) [best, highest] = [game, value];
  }
  return best;
}

/** A day of the calendar, in local time. */
export interface Day {
  /** From 0. */
  readonly month: number;
  readonly day: number;
  readonly games: number;
}

/** Every day of the year, with or without games. */
export function gamesByDay(games: readonly Summary[], year: number): Day[] {
  const [start, end] = [+new Date(year, 0), +new Date(year + 1, 0)];
  const counts = Array.from({ length: 12 }, (_, month): number[] =>
    Array(new Date(year, month + 1, 0).getDate()).fill(0),
  );
  for (const { date } of dated(games)) {
    if (date < start || date >= end) continue;
    const local = new Date(date);
    counts[local.getMonth()][local.getDate() - 1]++;
  }
  return counts.flatMap((days, month) =>
    days.map((count, index) => ({ month, day: index + 1, games: count })),
  );
}

/** The years that have games, the latest first. */
export const yearsPlayed = (games: readonly Summary[]): number[] =>
  [...new Set(dated(games).map(({ date }) => new Date(date).getFullYear()))]
    .filter(Number.isFinite)
    .sort((a, b) => b - a);

/** The best time among games of one kind, oldest first. A tie goes to the earlier game. */
export const fastestOf = (games: readonly Summary[]): Summary | undefined =>
  games
    .filter(competesInKind)
    .reduce<Summary | undefined>(
      (best, game) => (best && best.time <= game.time ? best : game),
      undefined,
    );
