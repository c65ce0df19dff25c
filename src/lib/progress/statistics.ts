import { bv3PerSecond, efficiency } from '#lib/record/metrics.ts';
import { ORIGINS } from '#lib/record/origins.ts';
import { competesForBest, endOf, type Summary } from '#lib/record/summary.ts';

export interface Statistics {
  readonly finished: number;
  readonly unfinished: number;
  /** Oldest first. */
  readonly wins: readonly Summary[];
  readonly winRate: number | null;
  readonly streak: number;
  readonly longestStreak: number;
  /** Each win that was a best time when it was played. */
  readonly bests: readonly Summary[];
  readonly medianTime: number | null;
  readonly medianBv3PerSecond: number | null;
  readonly medianEfficiency: number | null;
}

export function median(values: readonly (number | null)[]): number | null {
  const sorted = new Float64Array(values.filter((value) => value !== null)).sort();
  const middle = sorted.length >> 1;
  if (sorted.length === 0) return null;
  return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
}

export const countsInStatistics = ({ origin }: Summary): boolean =>
  ORIGINS[origin].countsInStatistics;

/** The games of each category, the most played first. */
export function byCategory(games: readonly Summary[]): Summary[][] {
  const groups = new Map<string, Summary[]>();
  for (const game of games) {
    const group = groups.get(game.category);
    if (group) group.push(game);
    else groups.set(game.category, [game]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/** Unfinished games neither count in the win rate nor break a streak: they can be continued. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  const finished = games
    .filter(({ result }) => result !== 'unfinished')
    .sort((a, b) => endOf(a) - endOf(b));
  const wins = finished.filter(({ result }) => result === 'won');
  const bests: Summary[] = [];
  let streak = 0;
  let longestStreak = 0;
  for (const game of finished) {
    streak = game.result === 'won' ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
    if (competesForBest(game) && game.time < (bests.at(-1)?.time ?? Infinity)) bests.push(game);
  }
  return {
    finished: finished.length,
    unfinished: games.length - finished.length,
    wins,
    winRate: finished.length > 0 ? wins.length / finished.length : null,
    streak,
    longestStreak,
    bests,
    medianTime: median(wins.map(({ time }) => time)),
    medianBv3PerSecond: median(wins.map(bv3PerSecond)),
    medianEfficiency: median(wins.map(efficiency)),
  };
}

export interface TrendPoint {
  readonly date: number;
  readonly time: number;
  readonly median: number;
}

/** At most `most` evenly spread wins, each with the median of the `span` wins up to it. */
export function trendOf(wins: readonly Summary[], span: number, most: number): TrendPoint[] {
  const count = Math.min(most, wins.length);
  return Array.from({ length: count }, (_, point) => {
    const index = count === 1 ? 0 : Math.round((point * (wins.length - 1)) / (count - 1));
    const { date, time } = wins[index];
    const recent = wins.slice(Math.max(0, index + 1 - span), index + 1);
    return { date, time, median: median(recent.map((win) => win.time)) ?? time };
  });
}
