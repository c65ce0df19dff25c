import type { Summary } from '#lib/record/summary.ts';

type Try = Pick<Summary, 'day' | 'result' | 'isLate'>;

/** Counted in UTC, where every day has 24 hours. */
export function addDays(day: string, days: number): string {
  const [year, month, date] = day.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1, date + days)).toISOString().slice(0, 10);
}

export const extendsStreak = ({ result, isLate }: Try): boolean => result === 'won' && !isLate;

const streakDays = (games: readonly Try[]): Set<string> =>
  new Set(games.filter(extendsStreak).flatMap(({ day }) => day ?? []));

/** Days in a row whose board was won on that day. Today's may still be to come. */
export function dailyStreak(games: readonly Try[], today: string): number {
  const won = streakDays(games);
  const last = won.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (won.has(addDays(last, -streak))) streak++;
  return streak;
}

export function longestStreak(games: readonly Try[]): number {
  const runs = new Map<string, number>();
  for (const day of [...streakDays(games)].sort()) {
    runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  }
  return Math.max(0, ...runs.values());
}
