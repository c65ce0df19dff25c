// A puzzle as text: `1_9x9_MOVES_MINES_OPEN_FLAGS_CHECK`. It holds the position and not a seed, so
// it opens the same whatever becomes of the generator. `c` in place of the moves asks for a chord.
import { movesOf, type Puzzle } from './puzzle.ts';
import { FLAG, isOpen, MINE, type Cells } from '#lib/core/cell.ts';
import type { Size } from '#lib/core/grid.ts';
import { makeMineText, parseMineText } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { plainText } from '#lib/core/spec.ts';
import { checkOf } from '#lib/formats/checks.ts';

const PUZZLE_LINK_VERSION = 1;
export const MOST_PUZZLE_SIDE = 30;
const MOST_CODE_LENGTH = 2000;
/** What follows the check is what a message left on the link. */
const CODE = /^(\d+_([1-9]\d?)x([1-9]\d?)_([1-9c])_([a-v\d]+)_([a-v\d]+)_([a-v\d]+))_([a-z\d]{4})/;

const START = /^1(_[a-z\d]*){0,5}(_[a-z\d]{0,3})?$/;

export interface PuzzlePosition extends Size {
  readonly moves: number | 'chord';
  readonly mines: readonly number[];
  readonly open: readonly number[];
  readonly flags: readonly number[];
}

const textOf = (cells: Cells, test: (value: number) => boolean): string =>
  makeMineText(cells.map((value) => (test(value) ? MINE : 0)));

export function makePuzzleCode(puzzle: Puzzle): string {
  const { width, height, layout, cells } = puzzle.board;
  const body = [
    PUZZLE_LINK_VERSION,
    `${width}x${height}`,
    puzzle.type === 'chord' ? 'c' : movesOf(puzzle).length,
    layout && makeMineText(layout),
    textOf(cells, isOpen),
    textOf(cells, (shown) => shown === FLAG),
  ].join('_');
  return `${body}_${checkOf(body)}`;
}

/** The part of a code that is its position, however many moves it asks for. */
export const positionPart = (code: string): string =>
  code.split('_').slice(1, -1).toSpliced(1, 1).join('_');

export function parsePuzzleCode(given: string): PuzzlePosition {
  // The address bar turns the line breaks of a wrapped link into spaces.
  const text = plainText(given).replace(/[\s>\\]/g, '');
  if (text.length > MOST_CODE_LENGTH) refuse({ code: 'linkTooLong', most: MOST_CODE_LENGTH });
  if (text === '') refuse({ code: 'empty' });
  if (Number(/^\d+(?=_)/.exec(text)?.[0]) > PUZZLE_LINK_VERSION) refuse({ code: 'newerVersion' });
  const parts = CODE.exec(text);
  if (!parts) refuse({ code: START.test(text) ? 'cutOff' : 'notPuzzle' });
  const [, body, width, height, moves, ...rest] = parts;
  if (rest[3] !== checkOf(body)) refuse({ code: 'altered' });
  const size = { width: Number(width), height: Number(height) };
  if (Math.max(size.width, size.height) > MOST_PUZZLE_SIDE) refuse({ code: 'notPuzzle' });
  const [mines, open, flags] = rest.slice(0, 3).map((cells) => parseMineText(size, cells));
  if (open.some((cell) => mines.includes(cell)) || flags.some((cell) => !mines.includes(cell)))
    refuse({ code: 'notPuzzle' });
  return { ...size, moves: moves === 'c' ? 'chord' : Number(moves), mines, open, flags };
}
