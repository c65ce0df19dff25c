import { makeBoard } from '#lib/core/board.ts';
import { isSquares } from '#lib/core/grid.ts';
import { mineCellsOf, type Layout } from '#lib/core/layout.ts';
import { refuse, type Warning } from '#lib/core/problem.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { makeBoardAddress, type GivenBoard } from '../board-link.ts';
import type { BoardContent, PositionContent, PositionFile } from './content.ts';
import { makeEvf } from './evf-writer.ts';
import { makeMbf } from './mbf.ts';
import { makeMine } from './mine.ts';
import { playableOf, type Playable } from './playable.ts';
import { makeRawvf } from './rawvf.ts';

/** What can be written: a game, a board or a position. */
export type Source =
  | BoardContent
  | PositionContent
  | { readonly kind: 'game'; readonly record: GameRecord; readonly warning?: Warning };

function positionOf(source: Source): PositionFile {
  if (source.kind === 'position') return source.position;
  const board =
    source.kind === 'game'
      ? replay(source.record).board
      : makeBoard(source.board, source.board.layout);
  return { ...board, layout: board.layout ?? undefined };
}

function boardOf(source: Source, format: string): GivenBoard {
  const position = positionOf(source);
  const layout: Layout =
    position.layout ?? refuse({ code: 'cannotWrite', format, because: 'noLayout' });
  return { ...position, mines: mineCellsOf(layout).length, layout };
}

const gameOf = (source: Source, format: string): Playable =>
  source.kind === 'game'
    ? playableOf(source.record, format)
    : refuse({ code: 'cannotWrite', format, because: 'noMoves' });

const onSquares = (source: Source, format: string): Source =>
  isSquares(positionOf(source)) ? source : refuse({ code: 'cannotWrite', format, because: 'grid' });

/** By extension. A link leads to the play page at `page`. */
export const WRITERS = {
  evf: (source) => makeEvf(gameOf(onSquares(source, 'EVF'), 'EVF')),
  rawvf: (source) => makeRawvf(gameOf(onSquares(source, 'RAWVF'), 'RAWVF')),
  mbf: (source) => makeMbf(boardOf(onSquares(source, 'MBF'), 'MBF')),
  mine: (source) => makeMine(positionOf(onSquares(source, 'MINE'))),
  txt: (source, page) => {
    const board = boardOf(source, 'URL');
    return `${page}${makeBoardAddress(board, board.layout)}\n`;
  },
} satisfies Record<string, (source: Source, page: string) => string | Uint8Array<ArrayBuffer>>;

export type WrittenFormat = keyof typeof WRITERS;
