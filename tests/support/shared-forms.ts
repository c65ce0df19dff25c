// Small texts and archives in the forms that people share, all made from the project's own samples.
import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { rawvfText, REPLAYS } from './replay-files.ts';

const bytesOf = (text) => new Uint8Array(Buffer.from(text));

/** Five wide, with mines at cells 3, 11 and 19. */
export const ROWS = ['001..', '112F.', '.....', '.....'];
export const LAYOUT = ['001*1', '11211', '1*111', '1111*'];

export const emojiOf = (row) =>
  [...row]
    .map((sign) => ({ '.': '⬜', F: '🚩', '*': '💣' })[sign] ?? `${sign}\ufe0f\u20e3`)
    .join('');

export const arrayOf = (rows) =>
  JSON.stringify(rows.map((row) => [...row].map((sign) => ({ '.': 10, F: 11 })[sign] ?? +sign)));

export const boardFile = (sections) =>
  [
    '# MINESWEEPER-BOARD v0.1',
    '# Render: ascii',
    'rows: 4',
    'columns: 5',
    'mines: 3',
    ...Object.entries(sections).flatMap(([name, rows]) => ['', `[${name}]`, ...rows]),
  ].join('\n');

/** Masks as Simon Tatham's Mines does, with Node's own SHA-1. */
export function tathamId({ width, height, layout }, form, start = '') {
  const bitmap = Buffer.alloc(Math.ceil(layout.length / 8));
  layout.forEach((under, cell) => (bitmap[cell >> 3] |= under > 8 ? 0x80 >> (cell & 7) : 0));
  const halves = [bitmap.subarray(0, bitmap.length >> 1), bitmap.subarray(bitmap.length >> 1)];
  for (const [target, seed] of form === 'm' ? [halves, halves.toReversed()] : []) {
    target.forEach((_, at) => {
      const hash = createHash('sha1')
        .update(seed)
        .update(String(Math.floor(at / 20)));
      target[at] ^= hash.digest()[at % 20];
    });
    bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - layout.length);
  }
  const hex = bitmap.toString('hex').slice(0, Math.ceil(layout.length / 4));
  return `${width}x${height}:${start}${form}${hex}`;
}

export function evfsOf(games, checksumLength = 2) {
  const entries = Object.entries(games).flatMap(([name, bytes]) => {
    const size = Buffer.alloc(4);
    size.writeUInt32BE(bytes.length);
    return [Buffer.from(`${name}\0`), size, bytes, Buffer.alloc(checksumLength, 7)];
  });
  return new Uint8Array(Buffer.concat([Buffer.from([0, 0, checksumLength]), ...entries]));
}

export const zipOf = (files, options = {}) =>
  zipSync(files, { mtime: new Date(2020, 0, 2), ...options });

export const TEXTS = {
  'bare.txt': bytesOf(`Stuck here\n${ROWS.join('\n')}\n`),
  'spaced.mine': bytesOf(`5 x 4 x 3\n${ROWS.map((row) => [...row].join(', ')).join('\n')}`),
  'emoji.txt': bytesOf(ROWS.map(emojiOf).join('\n')),
  'array.txt': bytesOf(arrayOf(ROWS)),
  'both.board': bytesOf(boardFile({ real: LAYOUT, view: ROWS })),
  'mail.txt': bytesOf('See (https://example.test/?b=55&amp;m=20\n> 810).'),
  'tatham.txt': bytesOf('5x4:0,0,m1f3c0'),
};

export const ARCHIVES = {
  'games.zip': zipOf({ 'a.rawvf': bytesOf(rawvfText()), 'b.evf': REPLAYS['v3.evf'] }),
  'games.evfs': evfsOf({ 'a.evf': REPLAYS['v2.evf'], 'b.evf': REPLAYS['v3.evf'] }),
};
