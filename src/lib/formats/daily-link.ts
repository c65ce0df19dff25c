// The `day` of a link to the daily page.

/** Where the archive begins. */
export const FIRST_DAY = '2026-01-01';

export type DayFault = 'notADay' | 'tooEarly' | 'toCome';

export interface LinkedDay {
  /** The day to show: today, where the link names none that can be played. */
  readonly day: string;
  readonly fault?: DayFault;
}

const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && (new Date(text).toJSON()?.startsWith(text) ?? false);

export function parseDay(given: string | null, today: string): LinkedDay {
  if (given === null) return { day: today };
  // A message may leave its punctuation or its next words on the link.
  const day = given.trim().replace(/(?<=^[\d-]{10})[^\w-].*/su, '');
  if (!isDay(day)) return { day: today, fault: 'notADay' };
  if (day > today) return { day: today, fault: 'toCome' };
  return day < FIRST_DAY && day !== today ? { day: today, fault: 'tooEarly' } : { day };
}
