// `.mine` and its hand-typed kin: rows of cells, under a line such as `30x16x99` or under none.
import type { Size } from '#lib/core/grid.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { withOpenSides } from '#lib/core/sides.ts';
import { checkSize } from '#lib/core/spec.ts';
import type { BoardContent, PositionContent } from './content.ts';
import {
  BLANKS,
  cellsWith,
  checkRows,
  firstMisfit,
  isCellSign,
  isDigit,
  plainLine,
  positionOf,
  parseRow,
  signsOf,
  type Row,
} from './grid.ts';
import type { TextLine } from './lines.ts';
import { parseSides, sidesListIn } from './open-sides.ts';
import { checkedBoard } from './replay-file.ts';
import { hasRulers, withoutRulers } from './rulers.ts';

/** A thousand rows, with room for a table's rules and a message around them. */
const MOST_LINES = 2500;
/** A thousand emoji with separators. */
const LONGEST_LINE = 10_000;
const LONGEST_HEADER = 100;
/** `30x16x99`, `30*16*99`, `30×16/99`, `30x16, 99 mines` or `30x16`, perhaps after a label. */
const HEADER =
  /^(?:[^\d:]*:\s*)?(\d+)\s*[X×*]\s*(\d+)(?:[\sX×*/,;(]+(?:MINES:?\s*)?(\d+(?:,\d{3})*)\s*(?:MINES?|[颗个]?雷)?\)?)?[\s,;]*$/;
const THREE_NUMBERS = /^(\d+)[\s,;]+(\d+)[\s,;]+(\d+)[\s,;]*$/;
const TOTAL = /^(?:(?:MINES|总?雷数)\s*[:=]?\s*(\d+)|(\d+)\s*(?:MINES?|[颗个]雷))[\s,;]*$/;
/** A table's rule, a spreadsheet's empty row, or its `sep=` line. */
const FILLER = /^(?:[|+][-|+: ]*|[\s,;"]*|sep=.)$/;
const QUOTING = /^(?:> ?)+/;

const match = (pattern: RegExp, { text }: TextLine): RegExpExecArray | null =>
  pattern.exec(plainLine(text.slice(0, LONGEST_HEADER)));

const isRow = ({ signs }: Row): boolean => signs.every(isCellSign);

/** A row with a slip in it, as opposed to a title. */
const isNearlyRow = ({ signs }: Row, width: number): boolean =>
  Math.abs(signs.length - width) <= 1 && signs.filter(isCellSign).length * 2 > signs.length;

/** A whole row with a remark before or after it, which must not pass for a line of the message. */
function isRemarkedRow(row: Row, width: number): boolean {
  const words = row.text.split(/[\s:：]+/).map((text) => parseRow({ ...row, text }));
  return [words, words.toReversed()].some((fromEnd) => {
    let count = 0;
    for (const word of fromEnd) {
      if (!isRow(word)) break;
      if ((count += word.signs.length) === width) return true;
    }
    return false;
  });
}

function rowsOf(lines: readonly TextLine[]): Row[] {
  // On one line, slashes part the rows.
  const parted =
    lines.length === 1 && lines[0].text.length <= LONGEST_LINE
      ? lines[0].text
          .split(/\s\/\s|(?<=\D)\/|\/(?=\d*[^\d\s/])/)
          .map((text) => ({ ...lines[0], text: text.trim() }))
      : lines;
  return parted
    .slice(0, MOST_LINES)
    .map((line) => ({ ...line, text: line.text.replace(QUOTING, '') }))
    .filter(({ text }) => !FILLER.test(text))
    .map((line) => parseRow({ ...line, text: line.text.slice(0, LONGEST_LINE) }));
}

/** Such a line as `1*1` or `3 2 1` may be a row too, and then the lines around it tell. */
function isHeader(rows: readonly Row[], at: number, pattern: RegExp): boolean {
  const [row, before, next] = [rows[at], rows[at - 1], rows[at + 1]];
  const header = match(pattern, row);
  if (!header) return false;
  const isAlike = (other?: Row): boolean =>
    other !== undefined && isRow(other) && other.signs.length === row.signs.length;
  if (!isRow(row) || !(isAlike(before) || isAlike(next))) return true;
  if (isAlike(before)) return false;
  const fitsWidth = Number(header[1]) === next.signs.length;
  if (pattern === HEADER) return fitsWidth || /\dx\d+x\d/.test(row.text);
  const fits = fitsWidth && Number(header[2]) === rows.length - at - 1;
  return fits && refuse({ code: 'badMineHeader', text: row.text });
}

function totalOf(rows: readonly Row[]): number | null {
  const total = rows.map((row) => match(TOTAL, row)).find(Boolean);
  return total ? Number(total[1] ?? total[2]) : null;
}

function contentOf(signs: readonly string[], size: Size, mines: number | null): PositionContent {
  const used = new Set(signs);
  const position = positionOf(signs, size, mines);
  if (used.has('0')) return { kind: 'position', position };
  // With no 0 in sight, something else may stand for it.
  const [first, second] = [...BLANKS, '?', '*'].filter((sign) => used.has(sign));
  const isKnownMine = first === 'H' && 'I?*'.includes(second);
  if (second && !isKnownMine) refuse({ code: 'twoBlanks', first, second });
  const mayBeZero = used.has('O') && !position.layout;
  return { kind: 'position', position, ...(mayBeZero && { warning: { code: 'letterO' } }) };
}

function readUnderHeader(rows: readonly Row[], at: number): PositionContent {
  const [, width, height, mines] = match(HEADER, rows[at]) ?? match(THREE_NUMBERS, rows[at]) ?? [];
  const size = checkSize({ width: Number(width), height: Number(height) });
  const rest = rows.slice(at + 1).filter((row) => !match(TOTAL, row));
  // A title may stand between the header and the rows, whose number is checked anyway.
  const below = rest.slice(
    Math.max(
      0,
      rest.findIndex((row) => isRow(row) || isNearlyRow(row, size.width)),
    ),
  );
  const end = below.findIndex(
    (row, index) => index >= size.height && !(isRow(row) && isNearlyRow(row, size.width)),
  );
  const grid = end < 0 ? below : below.slice(0, end);
  checkRows(grid, size);
  return contentOf(signsOf(grid), size, mines ? Number(mines.replaceAll(',', '')) : totalOf(rows));
}

/** With no stated width, a gap that stands for a cell would go unnoticed. So all rows share one form. */
function checkSpacing(grid: readonly Row[]): void {
  const formOf = ({ text, indent }: Row): string => {
    const gaps = plainLine(text)
      .trim()
      .split(/[^\s,;|、]/u);
    const inner = new Set(gaps.slice(1, -1));
    return inner.size > 1 ? '' : `${indent} ${gaps[0]} ${[...inner]}`;
  };
  const [form, step] = [formOf(grid[0]), grid[1].number - grid[0].number];
  for (const [index, row] of grid.entries()) {
    const isApart = index > 1 && row.number - grid[index - 1].number > step;
    if (!form || formOf(row) !== form || isApart)
      refuse({ code: 'unevenGaps', number: row.number });
  }
}

/** Stars among nothing but dots, zeros or their true numbers are a layout, not a position. */
export function layoutIn(signs: readonly string[], size: Size): BoardContent | undefined {
  const mineCells = cellsWith(signs, '*');
  const others = [...new Set(signs)].filter((sign) => sign !== '*');
  const isLayout =
    mineCells.length > 0 &&
    (['.', '0'].includes(others.join('')) ||
      (others.every(isDigit) && firstMisfit(signs, layoutOf(size, mineCells)) < 0));
  return isLayout ? { kind: 'board', board: checkedBoard(size, mineCells) } : undefined;
}

function bareGridOf(rows: readonly Row[]): Row[] {
  const [first, last] = [rows.findIndex(isRow), rows.findLastIndex(isRow)];
  if (first < 0) return [];
  const { length: width } = rows[first].signs;
  const reaches = (row?: Row): number =>
    Number(
      row !== undefined &&
        !match(TOTAL, row) &&
        (isNearlyRow(row, width) || isRemarkedRow(row, width)),
    );
  return rows.slice(first - reaches(rows[first - 1]), last + 1 + reaches(rows[last + 1]));
}

/** A sign that fills an edge and stands nowhere inside may be a drawn frame, and not cells. */
function checkFrame(grid: readonly Row[]): void {
  const rows = grid.map(({ signs }) => signs);
  const inside = new Set(rows.slice(1, -1).flatMap((signs) => signs.slice(1, -1)));
  const blanks = [...new Set(rows.flat())].filter((sign) => BLANKS.includes(sign));
  const edges = [0, -1].flatMap((end) => [rows.at(end) ?? [], rows.map((signs) => signs.at(end))]);
  const frame = blanks.find(
    (sign) => !inside.has(sign) && edges.some((edge) => edge.every((one) => one === sign)),
  );
  if (frame && blanks.length > 1) refuse({ code: 'framed', sign: frame });
}

/** Greetings such as "Hi" and "hmm..." happen to be spelled in cells. */
const withoutWords = (rows: readonly Row[]): Row[] =>
  rows.filter(({ text }) => !/^(?:[Hh]i|[Hh]mm+|[Uu]m+)\.*$/.test(text));

function readBare(rows: readonly Row[]): PositionContent | BoardContent {
  const grid = bareGridOf(withoutWords(rows));
  if (grid.length < 2) refuse({ code: 'badMineHeader', text: rows[0]?.text ?? '' });
  const size = { width: grid[0].signs.length, height: grid.length };
  checkRows(grid, size);
  checkSpacing(grid);
  const signs = signsOf(grid);
  if (signs.every(isDigit)) refuse({ code: 'nothingCovered' });
  const content = layoutIn(signs, size) ?? contentOf(signs, size, totalOf(rows));
  checkFrame(grid);
  return content;
}

/** Whether a header stands above a row of cells. */
export function hasSizeLine(lines: readonly TextLine[]): boolean {
  const rows = rowsOf(lines);
  return rows.some(
    (row, at) => at > 0 && match(HEADER, rows[at - 1]) && isNearlyRow(row, row.signs.length),
  );
}

/** Whether two rows of cells follow each other, and not all is dots and dashes. */
export function looksLikePosition(lines: readonly TextLine[]): boolean {
  if (hasRulers(rowsOf(lines))) return true;
  const rows = withoutWords(cellRowsOf(lines));
  const isTelling = rows.some((row) => isRow(row) && /[\dF*H⬜]/.test(row.signs.join('')));
  return (
    isTelling &&
    rows.some((row, at) => at > 0 && row.signs.length > 1 && isRow(row) && isRow(rows[at - 1]))
  );
}

/** The rows without their numbers, unless a header's size takes those in as cells. */
function cellRowsOf(lines: readonly TextLine[]): Row[] {
  const all = rowsOf(lines).filter(({ text }) => sidesListIn(text) === undefined);
  const at = all.findIndex((row) => match(HEADER, row));
  const [, width, height] = (at >= 0 && match(HEADER, all[at])) || [];
  const cells = all.slice(at + 1).filter(isRow);
  if (cells.length === Number(height) && cells[0]?.signs.length === Number(width)) return all;
  const { rows, total } = withoutRulers(all, (row) =>
    [HEADER, TOTAL].some((pattern) => match(pattern, row)),
  );
  return total === undefined ? rows : [...rows, parseRow({ ...rows[0], text: `Mines: ${total}` })];
}

function readRows(rows: readonly Row[]): PositionContent | BoardContent {
  for (const pattern of [HEADER, THREE_NUMBERS]) {
    const at = rows.findIndex((_, index) => isHeader(rows, index, pattern));
    if (at >= 0) return readUnderHeader(rows, at);
  }
  return readBare(rows);
}

export function parsePosition(lines: readonly TextLine[]): PositionContent | BoardContent {
  const sides = rowsOf(lines)
    .flatMap(({ text }) => sidesListIn(text) ?? [])
    .flatMap(parseSides);
  const content = readRows(cellRowsOf(lines));
  if (sides.length === 0) return content;
  if (content.kind === 'board') refuse({ code: 'partOfBoard' });
  return { ...content, position: withOpenSides({ ...content.position, layout: undefined }, sides) };
}
