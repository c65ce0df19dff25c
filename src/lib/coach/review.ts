import type { GameRecord } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { stakesOf, type Stake } from './advice.ts';
import { hintFor, type Hint } from './hint.ts';
import { insightFrom, type Insight } from './insight.ts';
import { reviewMoves, type ReviewedMove } from './moves.ts';
import { splitTime, type TimeSplit } from './time-split.ts';
import { viewOf } from './view.ts';

export interface Hesitation extends Pick<ReviewedMove, 'index' | 'time' | 'wait'> {
  /** What there was to find. */
  readonly hint: Hint;
}

export interface Review {
  /** Those that changed the board. */
  readonly moves: readonly ReviewedMove[];
  /** The longest first. */
  readonly hesitations: readonly Hesitation[];
  readonly split: TimeSplit;
  readonly insight: Insight;
  readonly stakes: readonly Stake[];
  readonly guesses: number;
  /** The chance that at least one of the guesses loses. */
  readonly risk: number;
}

const MOST_HESITATIONS = 3;
const SHORTEST_HESITATION_MS = 500;

const isGuess = ({ grade }: ReviewedMove): boolean =>
  grade === 'opening' || grade === 'forced' || grade === 'poorer' || grade === 'needless';

export function reviewGame(record: GameRecord, onProgress?: (share: number) => void): Review {
  const moves = reviewMoves(record, onProgress);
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
  const split = splitTime(record, moves);
  const guesses = moves.filter(isGuess);
  return {
    moves,
    hesitations,
    split,
    insight: insightFrom(record, split),
    stakes: stakesOf(split.stretches, replay(record).outcome === 'lost'),
    guesses: guesses.length,
    risk: 1 - guesses.reduce((chance, { risk }) => chance * (1 - risk), 1),
  };
}
