// A grid of cells as people type or copy it. Every spelling becomes one letter a cell, and rows
// that could be read in two ways are refused: one shifted cell gives wrong odds.
import { COVERED, FLAG } from '#lib/core/cell.ts';
import type { Size } from '#lib/core/grid.ts';
import { layoutOf, type Layout } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize } from '#lib/core/spec.ts';
import type { PositionFile } from './content.ts';
import type { TextLine } from './lines.ts';

/** Signs that some use for a covered cell, and others for an open blank. */
export const BLANKS = '._-#HUXI■□⬜⬛▪▫◻◼🟦🟩🟫';
/** In `.mine`, `?` is a known mine and not a question mark. */
const KNOWN_MINES = 'FM?*';
const FLAGS = 'FO';
const PICTURES: Record<string, string | undefined> = {
  '🚩': 'F',
  '⚑': 'F',
  '⚐': 'F',
  '❌': 'O',
  '💣': '*',
  '💥': '*',
  '@': '*',
  '❓': 'Q',
  '·': '.',
  '。': '.',
};
const CELL_SIGNS = new Set([...`012345678Q${BLANKS}${KNOWN_MINES}${FLAGS}`]);
const SEPARATOR = /[\s,;|、]/;

export interface Row extends TextLine {
  /** One sign a cell. */
  readonly signs: readonly string[];
}

/** Folds case and full-width forms, and drops quotes and the invisible parts of an emoji digit. */
export const plainLine = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\p{Cf}"'[\]]|\p{Variation_Selector}|\u20e3/gu, '')
    .toUpperCase();

export function parseRow(line: TextLine): Row {
  const signs: string[] = [];
  for (const sign of plainLine(line.text))
    if (!SEPARATOR.test(sign)) signs.push(PICTURES[sign] ?? sign);
  return { ...line, signs };
}

export const isCellSign = (sign: string): boolean => CELL_SIGNS.has(sign);

export function checkRows(rows: readonly Row[], size: Size): void {
  const { width, height } = checkSize(size);
  for (const { number, signs } of rows) {
    const text = signs.find((sign) => !isCellSign(sign));
    if (text !== undefined) refuse({ code: 'badCell', number, text });
    if (signs.length !== width)
      refuse({ code: 'badRowLength', number, found: signs.length, width });
  }
  if (rows.length < height) refuse({ code: 'tooFewRows', found: rows.length, height });
  if (rows.length > height) refuse({ code: 'tooManyRows', found: rows.length, height });
}

export const signsOf = (rows: readonly Row[]): string[] => rows.flatMap(({ signs }) => signs);

export const isDigit = (sign: string): boolean => sign >= '0' && sign <= '8';

export function cellsWith(signs: readonly string[], wanted: string): number[] {
  const cells: number[] = [];
  for (const [cell, sign] of signs.entries()) if (wanted.includes(sign)) cells.push(cell);
  return cells;
}

/** The first cell whose number is not the layout's, or -1. */
export const firstMisfit = (signs: readonly string[], layout: Layout): number =>
  signs.findIndex((sign, cell) => isDigit(sign) && Number(sign) !== layout[cell]);

export function positionOf(
  signs: readonly string[],
  { width, height }: Size,
  mines: number | null,
): PositionFile {
  const cells = Uint8Array.from(signs, (sign) =>
    isDigit(sign) ? Number(sign) : FLAGS.includes(sign) ? FLAG : COVERED,
  );
  const known = cellsWith(signs, KNOWN_MINES);
  const layout = known.length === mines ? layoutOf({ width, height }, known) : undefined;
  return { width, height, mines, cells, layout };
}
