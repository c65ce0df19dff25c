// What the command adds to a position that it has read: its options, and its warning.
import { cellsShowing, FLAG } from '#lib/core/cell.ts';
import { placeOf } from '#lib/core/grid.ts';
import type { Warning } from '#lib/core/problem.ts';
import { isPart, withOpenSides } from '#lib/core/sides.ts';
import { parseTotal } from '#lib/core/spec.ts';
import type { PositionContent, PositionFile } from '#lib/formats/files/content.ts';
import { parseSides } from '#lib/formats/files/open-sides.ts';

export const POSITION_OPTIONS = {
  mines: { type: 'string' },
  'open-sides': { type: 'string' },
} as const;

export type PositionOptions = { readonly [Name in keyof typeof POSITION_OPTIONS]?: string };

const MOST_PLACES_NAMED = 5;

function doubtOf(position: PositionFile): Warning | undefined {
  const { width, height, doubts } = position;
  if (!doubts) return undefined;
  if (doubts.isFrameDoubtful) return { code: 'doubtfulFrame', width, height };
  const { length: count } = doubts.doubtful;
  const places = doubts.doubtful.slice(0, MOST_PLACES_NAMED).map((cell) => placeOf(position, cell));
  return count > 0 ? { code: 'doubtfulCells', count, places } : undefined;
}

function flagWarningOf({ cells, mines }: PositionFile): Warning | undefined {
  const { length: flags } = cellsShowing(cells, FLAG);
  return mines !== null && flags > mines ? { code: 'tooManyFlags', flags, mines } : undefined;
}

export function completed(content: PositionContent, options: PositionOptions): PositionContent {
  const { position: read } = content;
  const { mines: total, 'open-sides': sides } = options;
  const sided = sides === undefined ? read : withOpenSides(read, parseSides(sides));
  const mines = total === undefined ? read.mines : parseTotal(read, total);
  const layout = mines === read.mines && !isPart(sided) ? read.layout : undefined;
  const position = { ...sided, mines, layout };
  const warning = doubtOf(position) ?? content.warning ?? flagWarningOf(position);
  return { ...content, position, warning };
}
