// Game ids and saved games of Mines, in Simon Tatham's Portable Puzzle Collection.
import { sha1 } from '@noble/hashes/legacy';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import { MINE } from '#lib/core/cell.ts';
import { block, cellAt, cellCount, NO_CELL } from '#lib/core/grid.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize } from '#lib/core/spec.ts';
import type { BoardContent } from './content.ts';
import type { TextLine } from './lines.ts';
import { checkedBoard, cellsOfBitmap } from './replay-file.ts';

const PARAMETERS = String.raw`(?<![\da-z])(\d{1,9})x(\d{1,9})[na\d]{0,12}`;
const ID = new RegExp(
  String.raw`${PARAMETERS}:(?:(\d{1,9}),(\d{1,9}),)?([mu])([\da-f]*)(?![a-z])`,
  'i',
);
/** A random seed, or the state of the generator before the first click. */
const SEED = new RegExp(String.raw`${PARAMETERS}(?:#\w|:r\d)`, 'i');

export const looksLikeTatham = (word: string): boolean => ID.test(word) || SEED.test(word);

/** Where the id in this word ends, once it has all its digits. */
export function tathamEnd(word: string): number | undefined {
  const id = ID.exec(word);
  if (!id) return undefined;
  return id.index + id[0].length - id[6].length + Math.ceil((Number(id[1]) * Number(id[2])) / 4);
}

/** XORs `target` with the SHA-1 of `seed` and "0", then of `seed` and "1", and so on. */
function mask(target: Uint8Array, seed: Uint8Array): void {
  const seeded = sha1.create().update(seed);
  for (let at = 0, count = 0; at < target.length; count++) {
    const digest = seeded
      .clone()
      .update(utf8ToBytes(String(count)))
      .digest();
    for (const byte of digest.subarray(0, target.length - at)) target[at++] ^= byte;
  }
}

function unmask(bitmap: Uint8Array, cells: number): void {
  const half = bitmap.length >> 1;
  const [first, second] = [bitmap.subarray(0, half), bitmap.subarray(half)];
  mask(second, first);
  bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - cells);
  mask(first, second);
}

export function parseTatham(word: string): BoardContent {
  const [, width, height, x, y, form, hex] = ID.exec(word) ?? refuse({ code: 'tathamSeed' });
  const size = checkSize({ width: Number(width), height: Number(height) });
  const cells = cellCount(size);
  const bytes = Math.ceil(cells / 8);
  if (hex.length < cells / 4) refuse({ code: 'cutOff' });
  if (hex.length > bytes * 2) refuse({ code: 'minesPastBoard', ...size });
  const bitmap = hexToBytes(hex.padEnd(bytes * 2, '0'));
  const isMasked = form.toLowerCase() === 'm';
  if (isMasked) unmask(bitmap, cells);
  const board = checkedBoard(size, cellsOfBitmap(bitmap, size));
  if (x === undefined) return { kind: 'board', board };
  const start = cellAt(size, Number(y), Number(x));
  if (start === NO_CELL) refuse({ code: 'badField', name: 'X,Y', text: `${x},${y}` });
  // That program starts with an opening, and one wrong digit scrambles a whole masked board.
  const isOdd = isMasked && block(size, start).some((cell) => board.layout[cell] === MINE);
  return {
    kind: 'board',
    board,
    ...(board.layout[start] !== MINE && { start }),
    ...(isOdd && { warning: { code: 'oddStart' } }),
  };
}

export const looksLikeTathamSave = (start: readonly TextLine[]): boolean =>
  start.some(({ text }) => /^SAVEFILE\s*:\d+:Simon\sTatham/.test(text));

/** Its lines are `KEY:LENGTH:VALUE`, and two of them make up the game's id. The moves are left. */
export function parseTathamSave(lines: readonly TextLine[]): BoardContent {
  const field = (key: string): string =>
    lines
      .find(({ text }) => text.split(':', 1)[0].trim() === key)
      ?.text.replace(/^[^:]*:\d+:/, '') ?? refuse({ code: 'cutOff' });
  if (field('GAME') !== 'Mines') refuse({ code: 'otherRules', name: field('GAME') });
  const [size] = /^\d+x\d+/.exec(field('CPARAMS')) ?? [''];
  const id = `${size}:${field('DESC')}`;
  return looksLikeTatham(id)
    ? parseTatham(id)
    : refuse({ code: 'badField', name: 'DESC', text: id });
}
