// Days are written `2026-12-25` and months `2026-12`, so both sort as text.
import { addDays } from '#lib/progress/daily.ts';

export const monthOf = (day: string): string => day.slice(0, 7);

/** A moment that falls on the day in every time zone's own reckoning, for formatting it. */
export const noonOf = (day: string): number => Date.parse(`${day}T12:00`);

export const monthBefore = (month: string): string => monthOf(addDays(`${month}-01`, -1));
export const monthAfter = (month: string): string => monthOf(addDays(`${month}-01`, 31));

export const daysOf = (month: string): string[] =>
  Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter(
    (day) => monthOf(day) === month,
  );

/** From 0 for Monday. */
export const calendarColumn = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** Monday to Sunday. */
export const weekOf = (day: string): string[] =>
  Array.from({ length: 7 }, (_, column) => addDays(day, column - calendarColumn(day)));
