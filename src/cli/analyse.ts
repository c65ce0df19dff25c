import { makeBoard } from '#lib/core/board.ts';
import { isOpen } from '#lib/core/cell.ts';
import { placeOf } from '#lib/core/grid.ts';
import { mineCellsOf, type Layout } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { specOf, type Spec } from '#lib/core/spec.ts';
import type { Language } from '#lib/formats/settings.ts';
import { countBv3, countClicks } from '#lib/record/metrics.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { summarise } from '#lib/record/summary.ts';
import type { Position } from '#lib/solver/field.ts';
import { advise } from '#lib/solver/guess.ts';
import { commandText } from '#lib/text/command.ts';
import { historyText } from '#lib/text/history.ts';
import { disagreements } from '#lib/text/imports.ts';
import { chanceLabel, hundredths, specLabel, wholeChance } from '#lib/text/numbers.ts';
import { printable } from '#lib/text/problems/excerpt.ts';
import { terms } from '#lib/text/terms.ts';
import {
  EXIT,
  gridText,
  languageOf,
  readArgs,
  reportRefusal,
  UsageError,
  type Run,
} from './command.ts';
import { openPath } from './open.ts';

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

const specFinding = (file: string, spec: Spec): Finding => ({
  json: specOf(spec),
  lines: [`${printable(file)}: ${specLabel(spec)}`],
});

function layoutFindings(spec: Spec, layout: Layout | null | undefined): Finding[] {
  if (!layout) return [];
  const { bv3 } = countBv3(makeBoard(spec, layout));
  return [{ json: { mineIndices: mineCellsOf(layout), bv3 }, lines: [`3BV ${bv3}`] }];
}

function replayFinding(record: GameRecord, language: Language): Finding {
  const summary = summarise(record);
  const { player = '', result: outcome, time: timeMs } = summary;
  const { reveal: left, flag: right, chord } = countClicks(record.log);
  const claims = 'claims' in record.origin ? record.origin.claims : {};
  const facts = [
    printable(player),
    historyText[language].results[outcome],
    terms[language].seconds(hundredths(timeMs)),
    commandText[language].clicks(left, right, chord),
  ];
  return {
    json: { player, outcome, timeMs, left, right, chord, claims },
    lines: [facts.filter(Boolean).join(' · '), ...disagreements(claims, summary, language)],
  };
}

async function findingsOf(file: string, language: Language): Promise<Finding[]> {
  const source = await openPath(file);
  if (source.kind === 'game') {
    const { record } = source;
    return [
      specFinding(file, record),
      ...layoutFindings(record, recordLayout(record)),
      replayFinding(record, language),
    ];
  }
  const board = source.kind === 'board' ? source.board : source.position;
  const odds = source.kind === 'position' ? [positionFinding(source.position, language)] : [];
  return [specFinding(file, board), ...layoutFindings(board, board.layout), ...odds];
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
      reportRefusal(file, error, language, values.json);
      exitCode = EXIT.refused;
    }
  }
  return exitCode;
};
