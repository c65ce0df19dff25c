import { makeBoard } from '#lib/core/board.ts';
import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
import { placeOf, type Size } from '#lib/core/grid.ts';
import { mineCellsOf, type Layout } from '#lib/core/layout.ts';
import { refuse, type Problem } from '#lib/core/problem.ts';
import { isPart, withTurned } from '#lib/core/sides.ts';
import type { PositionContent, PositionFile } from '#lib/formats/files/content.ts';
import { MOST_DOUBTS } from '#lib/formats/files/picture.ts';
import type { Source } from '#lib/formats/files/write.ts';
import type { Language } from '#lib/formats/settings.ts';
import { countBv3, countClicks } from '#lib/record/metrics.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { summarise } from '#lib/record/summary.ts';
import { conflictOf } from '#lib/solver/conflict.ts';
import { advise, type GuessAdvice } from '#lib/solver/guess.ts';
import { certainInPart } from '#lib/solver/no-total.ts';
import { sidesToClose, sidesToOpen } from '#lib/solver/sides.ts';
import { commandText } from './text.ts';
import { historyText } from '#lib/text/history.ts';
import { disagreements } from '#lib/text/imports.ts';
import { chanceLabel, hundredths, specLabel, wholeChance } from '#lib/text/numbers.ts';
import { pictureText } from '#lib/text/picture.ts';
import { describeProblem } from '#lib/text/problems.ts';
import { printable } from '#lib/text/problems/excerpt.ts';
import { terms } from '#lib/text/terms.ts';
import { gridText, readArgs, UsageError, type RunCommand } from './command.ts';
import { POSITION_OPTIONS } from './position.ts';
import { reportSources, type Finding } from './sources.ts';

function adviceFor({ mines, ...position }: PositionFile): GuessAdvice {
  if (mines !== null && !isPart(position)) return advise({ ...position, mines });
  const odds = certainInPart(position);
  return { ...odds, best: odds.chances.includes(0) ? odds.chances.indexOf(0) : null };
}

/** Nothing is called certain that rests on a cell which may be misread. */
function adviceDespiteDoubts(position: PositionFile): GuessAdvice {
  const advice = adviceFor(position);
  const doubtful = position.doubts?.doubtful ?? [];
  if (doubtful.length === 0 || advice.status === 'impossible') return advice;
  const cells = position.cells.slice();
  for (const cell of doubtful) cells[cell] = COVERED;
  const sure = adviceFor({ ...position, cells }).chances;
  const isUnfounded = (chance: number, cell: number): boolean =>
    !isOpen(position.cells[cell]) && (chance === 0 || chance === 1) && sure[cell] !== chance;
  if (!advice.chances.some(isUnfounded)) return advice;
  const chances = advice.chances.map((chance, cell) => (isUnfounded(chance, cell) ? NaN : chance));
  return { ...advice, chances, best: chances.includes(0) ? chances.indexOf(0) : null };
}

function rowsOf({ width, height, cells }: PositionFile): string[] {
  const signs = Array.from(cells, (shown) => (isOpen(shown) ? shown : shown === FLAG ? 'F' : '.'));
  return Array.from({ length: height }, (_, y) => signs.slice(y * width, (y + 1) * width).join(''));
}

function whyImpossible(position: PositionFile): Problem {
  const { mines } = position;
  if (mines !== null && !isPart(position) && conflictOf(position)?.usesTotal !== false)
    return { code: 'impossibleTotal', mines };
  const walls = sidesToOpen(position);
  const { openSides: sides = [] } = withTurned(position, walls);
  return walls.length > 0 ? { code: 'impossibleAtEdge', sides } : { code: 'impossible' };
}

function closingLines(position: PositionFile, best: number | null, language: Language): string[] {
  const sides = best === null ? sidesToClose(position) : [];
  const { openSides = ['none'] } = withTurned(position, sides);
  return sides.length > 0 ? [commandText[language].closing(sides, openSides.join())] : [];
}

function positionFinding(content: PositionContent, language: Language): Finding {
  const { position, warning, isPictured } = content;
  const t = commandText[language];
  const { status, chances, best } = adviceDespiteDoubts(position);
  const asRead = isPictured ? [t.asRead, gridText(position, [...rowsOf(position).join('')])] : [];
  const { openSides = [] } = position;
  const read = { rows: rowsOf(position), ...((isPictured || isPart(position)) && { openSides }) };
  const withoutAdvice = (why: string): Finding => ({
    json: {
      ...read,
      probabilities: Array.from(chances, () => null),
      best: null,
      exact: false,
    },
    lines: [...asRead, why],
  });
  if (status === 'impossible') {
    const problem = whyImpossible(position);
    // A misread picture is still worth seeing, with its warning and no advice.
    if (!position.doubts || !warning) refuse(problem);
    return withoutAdvice(describeProblem(problem, language));
  }
  if ((position.doubts?.doubtful.length ?? 0) > MOST_DOUBTS)
    return withoutAdvice(pictureText[language].checkFirst);
  const texts = Array.from(chances, (chance, cell) =>
    isOpen(position.cells[cell]) ? '.' : Number.isNaN(chance) ? '?' : String(wholeChance(chance)),
  );
  const lines = [...asRead, t.odds, gridText(position, texts)];
  if (isPart(position)) lines.push(t.part(openSides), ...closingLines(position, best, language));
  else if (status === 'partial') lines.push(position.mines === null ? t.noTotal : t.partial);
  if (best !== null) {
    const place = placeOf(position, best);
    lines.push(
      chances[best] === 0 ? t.safe(...place) : t.guess(...place, chanceLabel(chances[best])),
    );
  }
  // JSON writes NaN as null.
  return {
    json: {
      ...read,
      probabilities: [...chances],
      best,
      exact: status === 'exact' && !position.doubts,
    },
    lines,
  };
}

const specFinding = (
  file: string,
  { width, height, mines, grid }: Omit<PositionFile, 'cells' | 'layout'>,
): Finding => ({
  json: { width, height, mines, grid },
  lines: [`${printable(file)}: ${specLabel({ width, height, mines, grid })}`],
});

function layoutFindings(size: Size, layout: Layout | null | undefined): Finding[] {
  if (!layout) return [];
  const mineIndices = mineCellsOf(layout);
  const { bv3 } = countBv3(makeBoard({ ...size, mines: mineIndices.length }, layout));
  return [{ json: { mineIndices, bv3 }, lines: [`3BV ${bv3}`] }];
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

function findingsOf(file: string, source: Source, language: Language): Finding[] {
  if (source.kind === 'game') {
    const { record } = source;
    return [
      specFinding(file, record),
      ...layoutFindings(record, recordLayout(record)),
      replayFinding(record, language),
    ];
  }
  const board = source.kind === 'board' ? source.board : source.position;
  const odds = source.kind === 'position' ? [positionFinding(source, language)] : [];
  return [specFinding(file, board), ...layoutFindings(board, board.layout), ...odds];
}

export const run: RunCommand = async (args) => {
  const { values, positionals: files } = readArgs(args, POSITION_OPTIONS, true);
  if (files.length === 0) throw new UsageError('analyse needs at least one file.');
  return reportSources(files, values, findingsOf);
};
