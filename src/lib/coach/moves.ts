// Walks through a game, and says of each move how sound it was and what it needed.
import { openedCount, stakedCells, targetsOf, type Board } from '#lib/core/board.ts';
import { canMark, COVERED, isOpen } from '#lib/core/cell.ts';
import { cellCount, neighbours } from '#lib/core/grid.ts';
import { fairModeOf, isMove, type GameRecord, type TimedMove } from '#lib/record/record.ts';
import { startReplay } from '#lib/record/replay.ts';
import { judge, type Judgement } from './judge.ts';
import { Knowledge, type Reading } from './knowledge.ts';
import { viewOf } from './view.ts';

export interface ReviewedMove extends TimedMove, Judgement {
  /** Its place in the log: the board before it is the one after this many entries. */
  readonly index: number;
  /** The time since the last move that changed the board. */
  readonly wait: number;
  /** `opening` is the first click, and those that go on looking for an opening. */
  readonly need: Reading | 'guess' | 'opening';
  /** Present where mines moved to spare it. */
  readonly isForgiven?: true;
}

const PROGRESS_EVERY = 20;
/** A search for an opening is quick, and ends once this share of the board is open. */
const OPENING_SEARCH = { mostWaitMs: 1000, mostOpen: 0.1 };

const changesBoard = (board: Board, move: TimedMove): boolean =>
  move.type === 'flag' ? canMark(board.cells[move.cell]) : targetsOf(board, move).length > 0;

const seeksOpening = (board: Board, move: TimedMove, wait: number): boolean =>
  move.type === 'reveal' &&
  wait <= OPENING_SEARCH.mostWaitMs &&
  openedCount(board) < cellCount(board) * OPENING_SEARCH.mostOpen &&
  !neighbours(board, move.cell).some((cell) => isOpen(board.cells[cell]));

/** The moves that changed the board. */
export function reviewMoves(
  record: GameRecord,
  onProgress?: (share: number) => void,
): ReviewedMove[] {
  const replay = startReplay(record);
  const { board } = replay;
  const moves: ReviewedMove[] = [];
  const isStrict = fairModeOf(record) === 'strict';
  let knowledge = new Knowledge(board);

  function assess(
    move: TimedMove,
    targets: readonly number[],
    wait: number,
  ): Judgement & Pick<ReviewedMove, 'need'> {
    const judged = (): Judgement => judge(viewOf(board, { ...record, log: [move] }), board, move);
    if (openedCount(board) === 0)
      return { ...judged(), need: move.type === 'flag' ? 'guess' : 'opening' };
    // Under Strict a search for an opening is a guess like any other, and may lose for it.
    if (!isStrict && moves.at(-1)?.need === 'opening' && seeksOpening(board, move, wait)) {
      const { grade, risk } = judged();
      return { grade: grade === 'safe' ? grade : 'opening', risk, need: 'opening' };
    }
    const placesFlag = move.type === 'flag' && board.cells[move.cell] === COVERED;
    const cells = placesFlag ? [move.cell] : targets;
    const need = knowledge.read(cells) ?? 'guess';
    // The last flag under Tuanzi rules stakes the game on all the others too.
    const isLastFlag = placesFlag && stakedCells(board, move, record.rules.win).length > 0;
    const isSound =
      !isLastFlag && cells.every((cell) => knowledge.knows(cell, placesFlag ? 'mine' : 'safe'));
    return { ...(isSound ? { grade: 'safe', risk: 0 } : judged()), need };
  }

  for (const [index, entry] of record.log.entries()) {
    if (index % PROGRESS_EVERY === 0) onProgress?.(index / record.log.length);
    if (!isMove(entry) || !changesBoard(board, entry)) {
      replay.apply(entry);
      if (entry.type === 'undo') knowledge = new Knowledge(board);
      continue;
    }
    const wait = entry.time - (moves.at(-1)?.time ?? 0);
    const targets = targetsOf(board, entry);
    const assessed = assess(entry, targets, wait);
    replay.apply(entry);
    knowledge.follow(targets);
    const isForgiven = record.log[index - 1]?.type === 'forgiven';
    moves.push({ ...entry, ...assessed, index, wait, ...(isForgiven && { isForgiven }) });
  }
  return moves;
}
