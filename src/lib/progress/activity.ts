// The calendar: how many games were played on each local day.
import type { Summary } from '#lib/record/summary.ts';

export interface Day {
  /** From 0. */
  readonly month: number;
  readonly day: number;
  readonly games: number;
}

/** Every day of the year, with or without games. */
export function daysOf(games: readonly Summary[], year: number): Day[] {
  const [start, end] = [+new Date(year, 0), +new Date(year + 1, 0)];
  const counts = Array.from({ length: 12 }, (_, month): number[] =>
    Array(new Date(year, month + 1, 0).getDate()).fill(0),
  );
  for (const { date } of games) {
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
  [...new Set(games.map(({ date }) => new Date(date).getFullYear()))]
    .filter(Number.isFinite)
    .sort((a, b) => b - a);
