// Metasweeper's `.board` text, and the array that its Copy command gives.
import type { Size } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize, MAX_SIDE, parseCount } from '#lib/core/spec.ts';
import type { BoardContent, PositionContent } from './content.ts';
import {
  cellsWith,
  checkRows,
  firstMisfit,
  isDigit,
  positionOf,
  parseRow,
  signsOf,
  type Row,
} from './grid.ts';
import { refuseLine, type TextLine } from './lines.ts';
import { checkedBoard } from './replay-file.ts';
import { layoutIn } from './typed-position.ts';

const SECTION = /^\[(real|view)\]$/i;
const SIGNATURE = /^#\s*MINESWEEPER-BOARD\s*(.*)/i;
/** Where `.board` means something else by a letter than `.mine` does. */
const OWN_SIGNS: Record<string, string | undefined> = { '?': 'Q', '#': 'O', X: '*' };

export const looksLikeBoardFile = (lines: readonly TextLine[]): boolean =>
  lines.some(({ text }) => SIGNATURE.test(text) || SECTION.test(text));

function sectionOf(lines: readonly TextLine[], name: string, size: Size): Row[] | undefined {
  const start = lines.findIndex(({ text }) => text.toLowerCase() === `[${name}]`);
  if (start < 0) return undefined;
  const below = lines.slice(start + 1);
  const end = below.findIndex(({ text }) => SECTION.test(text));
  const grid = end < 0 ? below : below.slice(0, end);
  if (grid.length > size.height)
    refuse({ code: 'tooManyRows', found: grid.length, height: size.height });
  const rows = grid
    .map(parseRow)
    .map((row) => ({ ...row, signs: row.signs.map((sign) => OWN_SIGNS[sign] ?? sign) }));
  checkRows(rows, size);
  return rows;
}

function field(lines: readonly TextLine[], name: string): number | undefined {
  const key = new RegExp(`^${name}\\s*[:：]`, 'i');
  const text = lines.find((line) => key.test(line.text))?.text.replace(key, '');
  if (text === undefined) return undefined;
  return parseCount(text) ?? refuse({ code: 'badField', name, text: text.trim() });
}

export function parseBoardFile(lines: readonly TextLine[]): BoardContent | PositionContent {
  const version = SIGNATURE.exec(lines[0].text)?.[1];
  if (version && !/^v?0\./i.test(version))
    refuse({ code: 'unknownVersion', name: `.board ${version}` });
  const side = (name: string): number =>
    field(lines, name) ?? refuse({ code: 'badField', name, text: '' });
  const size = checkSize({ width: side('columns'), height: side('rows') });
  const mines = field(lines, 'mines');
  const [real, view] = ['real', 'view'].map((name) => sectionOf(lines, name, size));
  if (!real) {
    const signs = signsOf(view ?? refuse({ code: 'tooFewRows', found: 0, height: size.height }));
    return { kind: 'position', position: positionOf(signs, size, mines ?? null) };
  }
  const board = checkedBoard(size, cellsWith(signsOf(real), '*'), mines);
  for (const rows of view ? [real, view] : [real]) {
    const misfit = firstMisfit(signsOf(rows), board.layout);
    if (misfit >= 0)
      refuse({ code: 'wrongNumber', number: rows[Math.floor(misfit / size.width)].number });
  }
  if (!view || !signsOf(view).some(isDigit)) return { kind: 'board', board };
  const position = { ...positionOf(signsOf(view), size, board.mines), layout: board.layout };
  return { kind: 'position', position };
}

/** A layout has -1 for a mine. */
const ARRAY_SIGNS = new Map<string, string>([
  ...[...'012345678'].map((digit) => [digit, digit] as const),
  ...Object.entries({ 10: 'H', 11: 'F', 12: 'H', 14: 'O', 15: 'M', 16: 'M', '-1': '*' }),
]);
const ARRAY_START = /\[\s*\[\s*-?\d/;

export const looksLikeArray = (text: string): boolean => ARRAY_START.test(text);

/** JSON, or what Python and NumPy print for the same list. */
export function parseArray(text: string): BoardContent | PositionContent {
  const start = text.search(ARRAY_START);
  if (start < 0) refuse({ code: 'unknownFormat' });
  const length = text.slice(start).search(/\][\s,]*\]/);
  if (length < 0) refuse({ code: 'cutOff' });
  const rows: Row[] = [];
  let number = text.slice(0, start).split('\n').length;
  for (const part of text.slice(start + 1, start + length).split(']', MAX_SIDE + 1)) {
    const [before, list = ''] = part.split(/\[(.*)/s);
    number += before.split('\n').length - 1;
    const line = { number, text: part.trim(), indent: 0 };
    if (/[^\s,]/.test(before)) refuseLine(line);
    const signs = (list.match(/[^\s,]+/g) ?? []).map(
      (value) => ARRAY_SIGNS.get(value) ?? refuse({ code: 'badCell', number, text: value }),
    );
    rows.push({ ...line, signs });
    number += list.split('\n').length - 1;
  }
  const size = { width: rows[0].signs.length, height: rows.length };
  checkRows(rows, size);
  const signs = signsOf(rows);
  if (signs.every(isDigit)) refuse({ code: 'nothingCovered' });
  return layoutIn(signs, size) ?? { kind: 'position', position: positionOf(signs, size, null) };
}
