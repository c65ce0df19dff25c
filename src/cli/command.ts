import { parseArgs, type ParseArgsConfig } from 'node:util';
import { gridOf, type Size } from '#lib/core/grid.ts';
import { problemOf, type Warning } from '#lib/core/problem.ts';
import { parseChoice, parseCount } from '#lib/core/spec.ts';
import { LANGUAGES, type Language } from '#lib/formats/settings.ts';
import { commandText } from './text.ts';
import { pickLanguage } from '#lib/text/dictionary.ts';
import { printable } from '#lib/text/problems/excerpt.ts';
import { describeFileProblem, describeProblem, describeWarning } from '#lib/text/problems.ts';

/** Runs a command, and resolves to its exit code. */
export type RunCommand = (args: string[]) => Promise<number>;

export const EXIT = { done: 0, refused: 1, usage: 2 } as const;

/** The command line itself is wrong, as opposed to the input that it names. */
export class UsageError extends Error {}

const COMMON = { json: { type: 'boolean' }, lang: { type: 'string' } } as const;

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<T extends Options> = ReturnType<
  typeof parseArgs<{ options: T & typeof COMMON; allowPositionals: true }>
>;

export function readArgs<T extends Options>(
  args: string[],
  options: T,
  takesFiles = false,
): Parsed<T> {
  try {
    const config = { args, options: { ...options, ...COMMON }, allowPositionals: takesFiles };
    return parseArgs(config) as Parsed<T>;
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

/** `--lang`, or else the locale's language. */
export function languageOf(option?: string): Language {
  if (option !== undefined) return parseChoice('--lang', option, LANGUAGES);
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return pickLanguage([LC_ALL || LC_MESSAGES || LANG || 'en']);
}

export function parseWhole(name: string, text: string, least: number, most: number): number {
  const value = parseCount(text) ?? NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`${name} takes a whole number from ${least} to ${most}, not "${text}".`);
}

/** One text a cell, in aligned rows. */
export function gridText(size: Size, texts: readonly string[]): string {
  const { width, height } = size;
  const widest = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const row = (y: number): string =>
    ' '.repeat((y & 1) * gridOf(size).stagger * (widest + 1)) +
    texts
      .slice(y * width, (y + 1) * width)
      .map((text) => text.padStart(widest))
      .join(' ');
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}

/** `JSON.stringify` leaves some of the characters that a terminal obeys. */
export const jsonOf = (value: unknown): string =>
  JSON.stringify(value).replace(/[^ -~]/g, (letter) =>
    printable(letter) === letter
      ? letter
      : `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Waits until the line is taken, so that a slow reader sets the pace and a closed pipe is noticed. */
export const print = (line: string): Promise<void> =>
  new Promise((resolve) =>
    // After an error it never resolves: `main.ts` ends the process.
    process.stdout.write(`${line}\n`, (error) => error || resolve()),
  );

export function printWarning(warning: Warning | undefined, language: Language): void {
  if (warning) console.error(commandText[language].warning(describeWarning(warning, language)));
}

export async function reportRefusal(
  file: string,
  error: unknown,
  language: Language,
  asJson = false,
): Promise<void> {
  const problem = problemOf(error);
  if (asJson) await print(jsonOf({ file, error: describeProblem(problem, language) }));
  else console.error(describeFileProblem(file, problem, language));
}
