// The loop of every command that reports on files: one report for each game, board or position.
import type { Source } from '#lib/formats/files/write.ts';
import type { Language } from '#lib/formats/settings.ts';
import { commandText } from './text.ts';
import { describeWarning } from '#lib/text/problems.ts';
import { EXIT, jsonOf, languageOf, print, reportRefusal } from './command.ts';
import { eachEntry, openEntry } from './open.ts';
import type { PositionOptions } from './position.ts';

/** The same facts twice: as JSON fields, and as lines for people. */
export interface Finding {
  readonly json: object;
  readonly lines: readonly string[];
}

/** It may refuse a source, and the others are still reported. */
export type Examine = (file: string, source: Source, language: Language) => readonly Finding[];

interface Options extends PositionOptions {
  readonly json?: boolean;
  readonly lang?: string;
}

function warningFindings({ warning }: Source, language: Language): Finding[] {
  if (!warning) return [];
  const sentence = describeWarning(warning, language);
  return [{ json: { warning: sentence }, lines: [commandText[language].warning(sentence)] }];
}

const reportOf = (file: string, findings: readonly Finding[], asJson?: boolean): string =>
  asJson
    ? jsonOf(Object.assign({ file }, ...findings.map(({ json }) => json)))
    : findings.flatMap(({ lines }) => lines).join('\n');

/** Prints what `examine` finds in all that the arguments name, and resolves to the exit code. */
export async function reportSources(
  files: readonly string[],
  { json, lang, ...options }: Options,
  examine: Examine,
): Promise<number> {
  const language = languageOf(lang);
  let exitCode: number = EXIT.done;
  for await (const entry of eachEntry(files)) {
    try {
      const source = await openEntry(entry, options);
      const findings = examine(entry.name, source, language);
      await print(reportOf(entry.name, [...findings, ...warningFindings(source, language)], json));
    } catch (error) {
      await reportRefusal(entry.name, error, language, json);
      exitCode = EXIT.refused;
    }
  }
  return exitCode;
}
