import type { Language } from '#lib/formats/settings.ts';

/** English sets the shape, so a string that is missing in Chinese is a type error. */
export const dictionary = <T>(en: T, zh: NoInfer<T>): Record<Language, T> => ({ en, zh });

const split: Record<string, object> = {};

/** What the build puts for a dictionary of the first screen. Each language's file adds its half. */
export const splitDictionary = (key: string, half?: object): object =>
  Object.assign((split[key] ??= {}), half);

export const LOCALES = { en: 'en', zh: 'zh-CN' } as const satisfies Record<Language, string>;

/** The first of the reader's languages that the game speaks. */
export function pickLanguage(preferred: readonly string[]): Language {
  const known = preferred.find((tag) => /^(en|zh)/i.test(tag));
  return known?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
