// Where a game's clicks went, beside the fewest found that achieve as much.
// For a game that was not won, that is the cells that it opened and the right flags that could
// still serve. The click that lost it is left out.
import { refuse } from '#lib/core/problem.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { coveredBoard, EFFORT, shortestPath } from '#lib/solver/clicks/fewest.ts';
import { checkSearchable } from '#lib/solver/clicks/limit.ts';
import { tallyOf, type ClicksReview } from './findings.ts';
import { KEPT, ledgerOf, UNUSED, type Click } from './ledger.ts';
import { costlyPlaces } from './places.ts';

export function reviewClicks(record: GameRecord): ClicksReview {
  checkSearchable(record);
  const board = coveredBoard(record, recordLayout(record) ?? refuse({ code: 'minesUnknown' }));
  const { compared, outcome } = ledgerOf(record, board);
  const cellsOf = (test: (click: Click) => boolean): number[] =>
    compared.filter(test).map(({ cell }) => cell);
  // In reading order, so that a cleared board gets the same search however it was played.
  const opens = compared.flatMap(({ opened }) => opened).sort((a, b) => a - b);
  const flags = cellsOf(({ flagUse }) => flagUse === KEPT);
  const chords = cellsOf(({ type, opened }) => type === 'chord' && opened.length > 0);
  return {
    outcome,
    isWholeBoard: opens.length === board.safeLeft && flags.length === 0,
    played: tallyOf(compared),
    path: shortestPath({ board, opens, flags }, EFFORT.full, chords),
    opened: opens.length,
    keptFlags: flags.length,
    emptyClicks: cellsOf(({ isEmpty }) => isEmpty),
    unusedFlags: cellsOf(({ flagUse }) => flagUse === UNUSED),
    places: costlyPlaces(board, compared),
  };
}
