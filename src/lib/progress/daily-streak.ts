import type { Summary } from '#lib/record/summary.ts';

const DAY_MS = 86_400_000;

/** Counted in UTC, where every day has 24 hours. */
export const dayBefore = (day: string): string =>
  new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/** Days in a row whose board was won. Today's may still be to come. */
export function dailyStreak(games: readonly Summary[], today: string): number {
  const won = new Set(games.filter(({ result }) => result === 'won').map(({ day }) => day));
  let streak = 0;
  for (let day = won.has(today) ? today : dayBefore(today); won.has(day); day = dayBefore(day))
    streak++;
  return streak;
}
