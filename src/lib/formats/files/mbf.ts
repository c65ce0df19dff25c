// MBF and ABF: a bare mine layout.
import { columnOf, rowOf } from '#lib/core/grid.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import type { GivenBoard } from '../board-link.ts';
import { ByteReader, bytesOf } from './bytes.ts';
import { checkByteSized } from './playable.ts';
import { readBoard } from './replay-file.ts';

export const looksLikeMbf = (bytes: Uint8Array): boolean =>
  bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);

export function parseMbf(bytes: Uint8Array): GivenBoard {
  const reader = new ByteReader(bytes);
  const board = readBoard(reader);
  if (reader.left > 0)
    refuse({
      code: 'wrongMineCount',
      stated: board.mines,
      found: board.mines + Math.ceil(reader.left / 2),
    });
  return board;
}

export function makeMbf(board: GivenBoard): Uint8Array<ArrayBuffer> {
  const { width, height, mines, layout } = checkByteSized(board, 'MBF');
  const places = mineCellsOf(layout).flatMap((cell) => [columnOf(board, cell), rowOf(board, cell)]);
  return Uint8Array.from([width, height, ...bytesOf(mines, 2), ...places]);
}
