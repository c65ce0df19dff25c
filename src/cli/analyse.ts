import { readFile } from 'node:fs/promises';
import { isOpen } from '#lib/core/cell.ts';
import { placeOf } from '#lib/core/grid.ts';
import { problemOf, refuse } from '#lib/core/problem.ts';
import { specOf } from '#lib/core/spec.ts';
import { parseMine } from '#lib/formats/mine.ts';
import type { Language } from '#lib/formats/settings.ts';
import type { Position } from '#lib/solver/field.ts';
import { advise } from '#lib/solver/guess.ts';
import { commandText } from '#lib/text/command.ts';
import { chanceLabel, specLabel, wholeChance } from '#lib/text/numbers.ts';
import { describeFileProblem, describeProblem } from '#lib/text/problems.ts';
import { EXIT, gridText, languageOf, readArgs, UsageError, type Run } from './command.ts';

/** The same facts twice: as JSON fields, and as lines for people. */
interface Finding {
  readonly json: object;
  readonly lines: readonly string[];
}

function positionFinding(position: Position, language: Language): Finding {
  const t = commandText[language];
  const { status, chances, best } = advise(position);
  if (status === 'impossible') refuse({ code: 'impossible' });
  const texts = Array.from(chances, (chance, cell) =>
    isOpen(position.cells[cell]) ? '.' : Number.isNaN(chance) ? '?' : String(wholeChance(chance)),
  );
  const lines = [t.odds, gridText(position, texts), ...(status === 'partial' ? [t.partial] : [])];
  if (best !== null) {
    const place = placeOf(position, best);
    lines.push(
      chances[best] === 0 ? t.safe(...place) : t.guess(...place, chanceLabel(chances[best])),
    );
  }
  // JSON writes NaN as null.
  return { json: { probabilities: [...chances], best, exact: status === 'exact' }, lines };
}

async function findingsOf(file: string, language: Language): Promise<Finding[]> {
  const position = parseMine(
    await readFile(file).catch(({ code }) => refuse({ code: 'unreadable', cause: code })),
  );
  return [
    { json: specOf(position), lines: [`${file}: ${specLabel(position)}`] },
    positionFinding(position, language),
  ];
}

export const run: Run = async (args) => {
  const { values, positionals: files } = readArgs(args, {}, true);
  if (files.length === 0) throw new UsageError('analyse needs at least one file.');
  const language = languageOf(values.lang);
  let exitCode: number = EXIT.done;
  for (const file of files) {
    try {
      const findings = await findingsOf(file, language);
      const json = Object.assign({ file }, ...findings.map((finding) => finding.json));
      console.log(
        values.json ? JSON.stringify(json) : findings.flatMap(({ lines }) => lines).join('\n'),
      );
    } catch (error) {
      const problem = problemOf(error);
      if (values.json)
        console.log(JSON.stringify({ file, error: describeProblem(problem, language) }));
      else console.error(describeFileProblem(file, problem, language));
      exitCode = EXIT.refused;
    }
  }
  return exitCode;
};
