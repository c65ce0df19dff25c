// A position as text: `1_30x16_99_CHECK_LENGTH_CELLS`, with `n` for an unknown total. In the cells,
// `1` to `8` are numbers and `9` a flag; `a` to `z` are runs of covered cells, `A` to `Z` of blanks.
// The length tells a cut from an alteration, and where a link ends in a message.
import { COVERED, FLAG, isNumber, type Cells } from '#lib/core/cell.ts';
import { cellCount } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize } from '#lib/core/spec.ts';
import type { PositionFile } from './files/content.ts';
import { CHECK_DIGITS, checkOf } from './checks.ts';

const POSITION_LINK_VERSION = 1;
export const POSITION_MARK = '#position=';
/** What a message may hold whole. Only a board of several hundred cells a side passes it. */
export const MOST_POSITION_LETTERS = 200_000;

const LONGEST_RUN = 26;
const RUN_LETTERS = { covered: 'a'.charCodeAt(0), blank: 'A'.charCodeAt(0) };
const FLAG_LETTER = '9';
const HEAD = new RegExp(
  `^(1_(\\d{1,4})x(\\d{1,4})_(\\d{1,7}|n))_([a-z\\d]{${CHECK_DIGITS}})_(\\d{1,7})_`,
);
const START_OF_HEAD = /^(1(_\d*(x\d*(_(\d*|n)(_[a-z\d]{0,4}(_\d*)?)?)?)?)?)?\W*$/;

function lettersOf(cells: Cells): string {
  let letters = '';
  for (let at = 0, run = 1; at < cells.length; at += run, run = 1) {
    const shown = cells[at];
    if (isNumber(shown) || shown === FLAG) letters += shown === FLAG ? FLAG_LETTER : shown;
    else {
      while (run < LONGEST_RUN && cells[at + run] === shown) run++;
      letters += String.fromCharCode(RUN_LETTERS[shown === 0 ? 'blank' : 'covered'] + run - 1);
    }
  }
  return letters;
}

function cellsOf(letters: string, count: number): Cells {
  const cells = new Uint8Array(count);
  let at = 0;
  for (const letter of letters) {
    const code = letter.charCodeAt(0);
    if (code >= RUN_LETTERS.covered)
      cells.fill(COVERED, at, (at += code - RUN_LETTERS.covered + 1));
    else if (code >= RUN_LETTERS.blank) at += code - RUN_LETTERS.blank + 1;
    else cells[at++] = letter === FLAG_LETTER ? FLAG : Number(letter);
  }
  return at === count ? cells : refuse({ code: 'altered' });
}

export function makePositionCode({ width, height, mines, cells }: PositionFile): string {
  const spec = `${POSITION_LINK_VERSION}_${width}x${height}_${mines ?? 'n'}`;
  const letters = lettersOf(cells);
  return [spec, checkOf(spec + letters), letters.length, letters].join('_');
}

/** What follows the stated length is what a message left on the link. */
export function parsePositionCode(given: string): PositionFile {
  // The address bar turns the line breaks of a wrapped link into spaces, and escapes them.
  const code = given.replace(/[\s>\\]|%(?:20|0a|0d|3e|5c)/gi, '');
  if (Number(/^\d+(?=_)/.exec(code)?.[0]) > POSITION_LINK_VERSION) refuse({ code: 'newerVersion' });
  const head = HEAD.exec(code) ?? refuse({ code: START_OF_HEAD.test(code) ? 'cutOff' : 'altered' });
  const [{ length: start }, spec, width, height, mines, check, length] = head;
  const letters = code.slice(start, start + Number(length));
  const [whole] = /^[a-z\d]*/i.exec(letters) ?? [''];
  if (letters.length < Number(length) || whole !== letters) refuse({ code: 'cutOff' });
  if (check !== checkOf(spec + letters)) refuse({ code: 'altered' });
  const size = checkSize({ width: Number(width), height: Number(height) });
  const cells = cellsOf(letters, cellCount(size));
  return { ...size, mines: mines === 'n' ? null : Number(mines), cells };
}

/** Where the position link in this text ends, once it has all its letters. */
export function positionLinkEnd(text: string): number | undefined {
  const start = text.indexOf(POSITION_MARK) + POSITION_MARK.length;
  const head = HEAD.exec(text.slice(start));
  return head ? start + head[0].length + Number(head[6]) : undefined;
}
