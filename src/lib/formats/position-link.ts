// A position as text: `1_30x16_99_CHECK_LENGTH_CELLS`, with `n` for an unknown total. In the cells,
// `1` to `8` are numbers and `9` a flag; `a` to `z` are runs of covered cells, `A` to `Z` of blanks.
// The length tells a cut from an alteration, and where a link ends in a message.
// Version 2 has a field after the total, with the initials of the open sides and `s` for a doubtful
// size, or else `n`; and `0` stands before a doubtful cell. It is written only where 1 would not do.
import { COVERED, FLAG, isNumber, type Cells } from '#lib/core/cell.ts';
import { cellCount } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { SIDES, withOpenSides } from '#lib/core/sides.ts';
import { checkSize } from '#lib/core/spec.ts';
import type { PositionFile } from './files/content.ts';
import { CHECK_DIGITS, checkOf } from './checks.ts';

const POSITION_LINK_VERSION = 2;
export const POSITION_MARK = '#position=';
/** What a message may hold whole. Only a board of several hundred cells a side passes it. */
export const MOST_POSITION_LETTERS = 200_000;

const LONGEST_RUN = 26;
const RUN_LETTERS = { covered: 'a'.charCodeAt(0), blank: 'A'.charCodeAt(0) };
const FLAG_LETTER = '9';
const DOUBT_LETTER = '0';
const SIZE_DOUBT_LETTER = 's';
const HEAD = new RegExp(
  `^([12]_(\\d{1,4})x(\\d{1,4})_(\\d{1,7}|n)(?:(?<=^2.*)_([trblsn]{1,5})|(?<=^1.*)))_([a-z\\d]{${CHECK_DIGITS}})_(\\d{1,7})_`,
);
const START_OF_HEAD =
  /^([12](_\d*(x\d*(_(\d*|n)((?<=^2.*)_[trblsn]*)?(_[a-z\d]{0,4}(_\d*)?)?)?)?)?)?\W*$/;

function lettersOf(cells: Cells, doubtful: ReadonlySet<number>): string {
  let letters = '';
  for (let at = 0, run = 1; at < cells.length; at += run, run = 1) {
    const shown = cells[at];
    if (doubtful.has(at)) letters += DOUBT_LETTER;
    if (isNumber(shown) || shown === FLAG) letters += shown === FLAG ? FLAG_LETTER : shown;
    else {
      while (run < LONGEST_RUN && cells[at + run] === shown && !doubtful.has(at + run)) run++;
      letters += String.fromCharCode(RUN_LETTERS[shown === 0 ? 'blank' : 'covered'] + run - 1);
    }
  }
  return letters;
}

function cellsOf(letters: string, count: number): { cells: Cells; doubtful: number[] } {
  const doubtful = new Set<number>();
  const cells = new Uint8Array(count);
  let at = 0;
  for (const letter of letters) {
    const code = letter.charCodeAt(0);
    if (letter === DOUBT_LETTER) doubtful.add(at);
    else if (code >= RUN_LETTERS.covered)
      cells.fill(COVERED, at, (at += code - RUN_LETTERS.covered + 1));
    else if (code >= RUN_LETTERS.blank) at += code - RUN_LETTERS.blank + 1;
    else cells[at++] = letter === FLAG_LETTER ? FLAG : Number(letter);
  }
  if (at !== count || doubtful.has(count)) refuse({ code: 'altered' });
  return { cells, doubtful: [...doubtful] };
}

export function makePositionCode(position: PositionFile): string {
  const { width, height, mines, cells, openSides = [], doubts } = position;
  const doubtful = new Set(doubts?.doubtful);
  const extras =
    openSides.map((side) => side[0]).join('') + (doubts?.isFrameDoubtful ? SIZE_DOUBT_LETTER : '');
  const board = `${width}x${height}_${mines ?? 'n'}`;
  const spec = extras || doubtful.size > 0 ? `2_${board}_${extras || 'n'}` : `1_${board}`;
  const letters = lettersOf(cells, doubtful);
  return [spec, checkOf(spec + letters), letters.length, letters].join('_');
}

/** What follows the stated length is what a message left on the link. */
export function parsePositionCode(given: string): PositionFile {
  // The address bar turns the line breaks of a wrapped link into spaces, and escapes them.
  const code = given.replace(/[\s>\\]|%(?:20|0a|0d|3e|5c)/gi, '');
  if (Number(/^\d+(?=_)/.exec(code)?.[0]) > POSITION_LINK_VERSION) refuse({ code: 'newerVersion' });
  const head = HEAD.exec(code) ?? refuse({ code: START_OF_HEAD.test(code) ? 'cutOff' : 'altered' });
  const [{ length: start }, spec, width, height, mines, extras = '', check, length] = head;
  const letters = code.slice(start, start + Number(length));
  const [whole] = /^[a-z\d]*/i.exec(letters) ?? [''];
  if (letters.length < Number(length) || whole !== letters) refuse({ code: 'cutOff' });
  if (check !== checkOf(spec + letters)) refuse({ code: 'altered' });
  const size = checkSize({ width: Number(width), height: Number(height) });
  const { cells, doubtful } = cellsOf(letters, cellCount(size));
  const isFrameDoubtful = extras.includes(SIZE_DOUBT_LETTER);
  const doubts = isFrameDoubtful || doubtful.length > 0 ? { doubtful, isFrameDoubtful } : undefined;
  const position = { ...size, mines: mines === 'n' ? null : Number(mines), cells, doubts };
  return withOpenSides(
    position,
    SIDES.filter((side) => extras.includes(side[0])),
  );
}

/** Where the position link in this text ends, once it has all its letters. */
export function positionLinkEnd(text: string): number | undefined {
  const start = text.indexOf(POSITION_MARK) + POSITION_MARK.length;
  const head = HEAD.exec(text.slice(start));
  return head ? start + head[0].length + Number(head[7]) : undefined;
}
