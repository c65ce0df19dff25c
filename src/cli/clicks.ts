import { tallyOf, totalOf, type ClicksReview, type Tally } from '#lib/coach/clicks/findings.ts';
import { reviewClicks } from '#lib/coach/clicks/review.ts';
import { MOVE_TYPES, type Move } from '#lib/core/board.ts';
import { placeOf, type Size } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import type { Source } from '#lib/formats/files/write.ts';
import type { Language } from '#lib/formats/settings.ts';
import { countBv3 } from '#lib/record/metrics.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { coveredBoard, fewestClicks } from '#lib/solver/clicks/fewest.ts';
import { checkSearchable } from '#lib/solver/clicks/limit.ts';
import { clicksText, placeLines, scopeLines } from '#lib/text/coach/clicks.ts';
import { hundredths, specLabel } from '#lib/text/numbers.ts';
import { printable } from '#lib/text/problems/excerpt.ts';
import { terms } from '#lib/text/terms.ts';
import { readArgs, UsageError, type RunCommand } from './command.ts';
import { reportSources, type Finding } from './sources.ts';

const nameOf = (size: Size, cell: number): string => `(${placeOf(size, cell).join(', ')})`;

function tallyLine(name: string, tally: Tally, language: Language): string {
  const t = clicksText[language];
  const kinds = [...MOVE_TYPES, 'empty' as const].filter((kind) => tally[kind] > 0);
  const parts = kinds.map((kind) => `${t.kinds[kind]} ${tally[kind]}`);
  return [t.figure(name, String(totalOf(tally))), ...parts].join(' · ');
}

function gameFinding(record: GameRecord, review: ClicksReview, language: Language): Finding {
  const t = clicksText[language];
  const { played, path, isWholeBoard, unusedFlags, places } = review;
  const placeLine = (place: (typeof places)[number]): string => {
    const words = placeLines(place, language, (cell) => nameOf(record, cell));
    const time = terms[language].seconds(hundredths(record.log[place.from].time));
    return `  ${t.figure(t.at(time), words.join(language === 'zh' ? '' : ' '))}`;
  };
  return {
    json: {
      game: {
        clicks: totalOf(played),
        left: played.reveal,
        right: played.flag,
        chord: played.chord,
        empty: played.empty,
        fewest: path.length,
        wholeBoard: isWholeBoard,
        unusedFlags,
        places: places.map(({ from, clicks, cheaper, unproved = null }) => ({
          timeMs: record.log[from].time,
          clicks,
          cheaper: cheaper.map(({ type, cell }) => ({ type, cell })),
          unproved,
        })),
      },
    },
    lines: [
      tallyLine(t.played, played, language),
      ...scopeLines(review, record.rules.win === 'flags', language),
      ...(isWholeBoard ? [] : [tallyLine(t.fewestForGame, tallyOf(path), language)]),
      t.figure(t.marks.unusedFlags, String(unusedFlags.length)),
      ...(places.length > 0 ? [t.figure(t.places, '').trimEnd(), ...places.map(placeLine)] : []),
    ],
  };
}

function pathFinding(size: Size, path: readonly Move[], language: Language): Finding {
  const t = clicksText[language];
  const moves = path.map(({ type, cell }) => `  ${t.moves[type]} ${nameOf(size, cell)}`);
  return { json: {}, lines: [t.path, ...moves] };
}

function findingsOf(
  file: string,
  source: Source,
  language: Language,
  listsPath = false,
): Finding[] {
  const t = clicksText[language];
  const record = source.kind === 'game' ? source.record : undefined;
  const given =
    source.kind === 'game'
      ? { ...source.record, layout: recordLayout(source.record) }
      : source.kind === 'board'
        ? source.board
        : source.position;
  checkSearchable(given);
  const board = coveredBoard(given, given.layout ?? refuse({ code: 'minesUnknown' }));
  const review = record && reviewClicks(record);
  const path = review?.isWholeBoard ? review.path : fewestClicks(board, board.layout);
  const { bv3 } = countBv3(board);
  const heading = `${printable(file)}: ${specLabel(board)} · 3BV ${bv3}`;
  return [
    {
      json: { bv3, fewest: path.length, path },
      lines: [heading, tallyLine(t.fewest, tallyOf(path), language), t.bound],
    },
    ...(record && review ? [gameFinding(record, review, language)] : []),
    ...(listsPath ? [pathFinding(board, path, language)] : []),
  ];
}

export const run: RunCommand = async (args) => {
  const { values, positionals: files } = readArgs(args, { path: { type: 'boolean' } }, true);
  if (files.length === 0) throw new UsageError('clicks needs at least one file or board link.');
  return reportSources(files, values, (...given) => findingsOf(...given, values.path));
};
