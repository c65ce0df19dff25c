// Whether a try at a daily board belongs to the board's own day. That is settled as it is played
// and kept in its record, so neither a change of time zone nor a newer rule takes a streak away.
import type { Origin } from './origins.ts';

/** How long after midnight a try that was begun before it may go on. */
const GRACE_MS = 3_600_000;

/** The local midnight that ends a day written `2026-12-25`. */
export function endOfDay(day: string): number {
  const [year, month, date] = day.split('-').map(Number);
  return new Date(year, month - 1, date + 1).getTime();
}

/** When a try that was begun on its own day comes too late for the streak. */
export const endOfGrace = (day: string): number => endOfDay(day) + GRACE_MS;

/** The origin of a try that begins at `now`. */
export const dailyOrigin = (day: string, now: number): Origin => ({
  kind: 'daily',
  day,
  ...(now >= endOfDay(day) && { isLate: true }),
});

/** The origin of a game that is still being played at `now`. */
export const originAt = (origin: Origin, now: number): Origin =>
  origin.kind === 'daily' && now >= endOfGrace(origin.day) ? { ...origin, isLate: true } : origin;
