// Row and column numbers around a typed grid, as the console prints them. Taking them off spoils no
// true position: the last cell of an open edge never has a higher number than the one before it.
import { refuse } from '#lib/core/problem.ts';
import { isCellSign, plainLine, parseRow, type Row } from './grid.ts';
import { refuseLine } from './lines.ts';

const LABEL = /^[\s|]*(\d{1,4})([\s|:),;]*)(.*)$/;
/** The console's line under its board. */
const MINES_LEFT = /(-?\d+) MINES? LEFT|剩余 (-?\d+) 颗雷/;
const CONSOLE_PART = /^(?:Part of \d+ rows|.*\d+ 行.*\d+ 列.*v 行 列)/;
const CONSOLE_GRID = /^(?:Hexagons|No edges|六边形|无边界)[:：]/;
/** Without the other ruler, fewer numbers than this could be there by chance. */
const LEAST_ALONE = 3;

export interface Ruled {
  readonly rows: Row[];
  /** The mine total, where a console's count of those left gives it. */
  readonly total?: number;
}

interface Ruler {
  readonly first: number;
  readonly length: number;
}

const isCells = ({ signs }: Row): boolean => signs.length > 0 && signs.every(isCellSign);

const isNearlyCells = ({ signs }: Row, width: number): boolean =>
  signs.length >= width && signs.filter(isCellSign).length * 2 > signs.length;

/** `1 2 3`, `123456789012` or `A B C`, perhaps after a sign for the corner. */
function rulerIn(row: Row | undefined): Ruler | undefined {
  const text = plainLine(row?.text ?? '').replace(/^[^\dA-Z]+|^X\b/, '');
  const words = text.split(/[\s|,;]+/).filter(Boolean);
  const labels = words.length === 1 ? [...words[0]] : words;
  const { length } = labels;
  if (length < 2) return undefined;
  if (labels.every((label, at) => label === String.fromCharCode(65 + at)))
    return { first: 1, length };
  const first = Number(labels[0]);
  const counts = (label: string, at: number): boolean =>
    /^\d+$/.test(label) && [first + at, (first + at) % 10].includes(Number(label));
  return labels.every(counts) ? { first, length } : undefined;
}

interface Labelled {
  readonly label: number;
  /** The label is set off otherwise than the cells are from each other. */
  readonly isSetOff: boolean;
  readonly row: Row;
}

/** The row without its number, if that can be `wanted`. */
function labelled(row: Row | undefined, wanted?: number): Labelled | undefined {
  const [, digits, gap, rest] = (row && LABEL.exec(row.text)) ?? [];
  if (!row || !digits) return undefined;
  // With no gap, as in `1001HH`, the label is the first digits.
  const label = gap ? digits : String(wanted ?? digits[0]);
  if (!digits.startsWith(label) || (wanted !== undefined && Number(label) !== wanted))
    return undefined;
  const text = digits.slice(label.length) + rest;
  const bare = parseRow({ ...row, text, indent: 0 });
  const isSetOff = gap !== '' && !rest.includes(gap);
  return isCells(bare) ? { label: Number(label), isSetOff, row: bare } : undefined;
}

/** The rows from `start` on whose numbers count up. */
function countedFrom(rows: readonly Row[], start: number): Labelled[] {
  const run: Labelled[] = [];
  for (let next = labelled(rows[start]); next;) {
    run.push(next);
    next = labelled(rows[start + run.length], next.label + 1);
  }
  return run;
}

interface Block {
  /** Where its column numbers stand. */
  readonly at: number;
  readonly run: readonly Labelled[];
  readonly isPart: boolean;
  readonly isOtherGrid: boolean;
}

/** Hexagons are printed with every second row further right. */
function isStaggered(rows: readonly Row[]): boolean {
  const ends = rows.map(({ indent, text }) => indent + text.length);
  return ends.length > 2 && ends[0] !== ends[1] && ends.every((end, at) => end === ends[at & 1]);
}

/** A console's output may hold several boards, with commands between them. The last one counts. */
function withBothRulers(rows: readonly Row[]): Block | undefined {
  for (let at = rows.length - 2; at >= 0; at--) {
    const ruler = rulerIn(rows[at]);
    const run = ruler ? countedFrom(rows, at + 1) : [];
    if (!ruler || run.length < 2) continue;
    const { length: width } = run[0].row.signs;
    const hasCorner = ruler.first === 0 && ruler.length === width + 1 && run[0].label === 1;
    if (ruler.length !== width && !hasCorner) continue;
    const note = rows[at + 1 + run.length]?.text ?? '';
    return {
      at,
      run,
      isPart: ruler.first > 1 || run[0].label > 1 || CONSOLE_PART.test(note),
      isOtherGrid: CONSOLE_GRID.test(note) || isStaggered(rows.slice(at + 1, at + 1 + run.length)),
    };
  }
  return undefined;
}

export const hasRulers = (rows: readonly Row[]): boolean => withBothRulers(rows) !== undefined;

function totalUnder(grid: readonly Row[], next: Row | undefined): number | undefined {
  const left = MINES_LEFT.exec(plainLine(next?.text ?? ''));
  const signs = grid.flatMap((row) => row.signs);
  // A finished game shows its mines in place of its flags.
  if (!left || signs.includes('*')) return undefined;
  return Number(left[1] ?? left[2]) + signs.filter((sign) => sign === 'F').length;
}

/** `isStatement` tells the lines that give a size or a total, which are kept. */
export function withoutRulers(rows: Row[], isStatement: (row: Row) => boolean): Ruled {
  const both = withBothRulers(rows);
  if (both) {
    if (both.isOtherGrid) refuse({ code: 'otherGrid' });
    // Numbers at a cut edge count mines beyond it, and would prove what is not so.
    if (both.isPart) refuse({ code: 'partOfBoard' });
    const [grid, end] = [both.run.map(({ row }) => row), both.at + 1 + both.run.length];
    const [before, after] = [rows.slice(0, both.at), rows.slice(end)];
    // A row with a slip ends the run, and must not be dropped for it.
    const [next] = after;
    if (next && !isStatement(next) && isNearlyCells(next, grid[0].signs.length)) refuseLine(next);
    return {
      rows: [...before.filter(isStatement), ...grid, ...after.filter(isStatement)],
      total: totalUnder(grid, after[0]),
    };
  }
  const start = rows.findIndex(
    (row) => !isStatement(row) && (isCells(row) || rulerIn(row) || labelled(row)),
  );
  if (start < 0) return { rows };
  const [ruler, next] = [rulerIn(rows[start]), rows[start + 1]];
  if (
    ruler &&
    ruler.first <= 1 &&
    ruler.length > LEAST_ALONE &&
    next?.signs.length === ruler.length
  )
    return { rows: rows.toSpliced(start, 1) };
  const run = countedFrom(rows, start);
  const [{ label = NaN, isSetOff = false } = {}, after] = [run[0], rows[start + run.length]];
  const isSure = isSetOff
    ? label <= 1 && run.length > 1
    : label === 1 && run.length > LEAST_ALONE && /^\W*1\W/.test(rows[start].text);
  if (!isSure || (after && isCells(after))) return { rows };
  return { rows: rows.toSpliced(start, run.length, ...run.map(({ row }) => row)) };
}
