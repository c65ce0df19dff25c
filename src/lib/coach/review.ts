import { targetsOf } from '#lib/core/board.ts';
import { canMark } from '#lib/core/cell.ts';
import { isMove, type GameRecord, type TimedMove } from '#lib/record/record.ts';
import { startReplay } from '#lib/record/replay.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { hintFor, type Hint } from './hint.ts';
import { judge, type Judgement } from './judge.ts';
import { viewOf } from './view.ts';

export interface ReviewedMove extends TimedMove, Judgement {
  /** Its place in the log: the board before it is the one after this many entries. */
  readonly index: number;
  /** The time since the last move that changed the board. */
  readonly wait: number;
}

export interface Hesitation extends Pick<ReviewedMove, 'index' | 'time' | 'wait'> {
  /** What there was to find. */
  readonly hint: Hint;
}

export interface Review {
  /** Those that changed the board. */
  readonly moves: readonly ReviewedMove[];
  /** The longest first. */
  readonly hesitations: readonly Hesitation[];
  /** The share of graded moves that were safe, or forced guesses. */
  readonly skill: number | null;
  /** The chance of surviving all the guesses that were taken. */
  readonly luck: number;
}

const MOST_HESITATIONS = 3;
const SHORTEST_HESITATION_MS = 500;
const PROGRESS_EVERY = 20;

export const isGuess = ({ grade }: Judgement): boolean =>
  grade === 'forced' || grade === 'poorer' || grade === 'needless';

function gradeMoves(record: GameRecord, onProgress?: (share: number) => void): ReviewedMove[] {
  const replay = startReplay(record);
  const { board } = replay;
  const moves: ReviewedMove[] = [];
  for (const [index, entry] of record.log.entries()) {
    if (index % PROGRESS_EVERY === 0) onProgress?.(index / record.log.length);
    if (
      isMove(entry) &&
      (entry.type === 'flag'
        ? canMark(board.cells[entry.cell])
        : targetsOf(board, entry).length > 0)
    ) {
      const judgement = judge(viewOf(board, { ...record, log: [entry] }), board, entry);
      moves.push({ ...entry, ...judgement, index, wait: entry.time - (moves.at(-1)?.time ?? 0) });
    }
    replay.apply(entry);
  }
  return moves;
}

export function reviewGame(record: GameRecord, onProgress?: (share: number) => void): Review {
  const moves = gradeMoves(record, onProgress);
  const timeline = new Timeline(record);
  const hesitations = moves
    .filter(({ wait }) => wait >= SHORTEST_HESITATION_MS)
    .sort((a, b) => b.wait - a.wait)
    .slice(0, MOST_HESITATIONS)
    .map(({ index, time, wait }) => {
      const view = viewOf(timeline.boardAfter(index), {
        ...record,
        log: record.log.slice(0, index),
      });
      return { index, time, wait, hint: hintFor(view) };
    });
  const graded = moves.filter(({ grade }) => grade !== 'ungraded');
  const sound = graded.filter(({ grade }) => grade === 'safe' || grade === 'forced');
  return {
    moves,
    hesitations,
    skill: graded.length > 0 ? sound.length / graded.length : null,
    luck: moves.filter(isGuess).reduce((chance, { risk }) => chance * (1 - risk), 1),
  };
}
