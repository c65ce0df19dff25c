import type { Language } from '#lib/formats/settings.ts';
import { LOCALES } from './dictionary.ts';

function formatter(
  options: Intl.DateTimeFormatOptions,
): (date: number, language: Language) => string {
  // Made on first use, as each takes a while and the first screen needs none.
  const formats: Partial<Record<Language, Intl.DateTimeFormat>> = {};
  return (date, language) =>
    (formats[language] ??= new Intl.DateTimeFormat(LOCALES[language], options)).format(date);
}

export const dateAndTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });
export const fullDay = formatter({ dateStyle: 'medium' });
export const monthAndDay = formatter({ month: 'short', day: 'numeric' });
export const monthName = formatter({ month: 'short' });
export const weekday = formatter({ weekday: 'short' });
export const yearAndMonth = formatter({ year: 'numeric', month: 'short' });
export const timeOfDay = formatter({ timeStyle: 'short' });

/** Local time as `2026-12-25 09:30:00`, which spreadsheets read in any locale. */
export function sortableTime(date: number): string {
  const local = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? '' : local.toISOString().slice(0, 19).replace('T', ' ');
}

export const sortableDay = (date: number): string => sortableTime(date).slice(0, 10);
