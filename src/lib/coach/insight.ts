// What Progress keeps of a game's review. Insights are a cache: records can rebuild them.
import { sumOf } from '#lib/core/numbers.ts';
import { countClicks } from '#lib/record/metrics.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { stakesOf, type Weakness } from './advice.ts';
import type { MoveGrade } from './judge.ts';
import { READINGS, type Reading } from './knowledge.ts';
import { reviewMoves } from './moves.ts';
import { splitTime, type Spent } from './time-split.ts';

/** Raise it whenever `insightOf` would answer differently for a stored game. */
export const INSIGHT_VERSION = 2;

export interface Insight {
  readonly version: number;
  readonly id: string;
  /** Whole milliseconds that add up to the game's time. */
  readonly spent: Spent;
  readonly hasPath: boolean;
  /** For each reading that the game needed: how often, and the milliseconds in all. */
  readonly readings: Partial<Record<Reading, readonly [count: number, time: number]>>;
  readonly stakes: Partial<Record<Weakness, number>>;
  readonly clicks: number;
  readonly emptyClicks: number;
  /** The grade of the move that lost. */
  readonly loss?: MoveGrade;
}

export function insightOf(record: GameRecord): Insight {
  const moves = reviewMoves(record);
  const { stretches, spent, hasPath, emptyClicks } = splitTime(record, moves);
  const readings = READINGS.flatMap((reading) => {
    const own = stretches.filter(({ move }) => move?.need === reading);
    const time = sumOf(own, ({ spent }) => spent.reading);
    return own.length > 0 ? [[reading, [own.length, time]]] : [];
  });
  const isLost = replay(record).outcome === 'lost';
  const { reveal, flag, chord } = countClicks(record.log);
  return {
    version: INSIGHT_VERSION,
    id: record.id,
    spent,
    hasPath,
    readings: Object.fromEntries(readings),
    stakes: Object.fromEntries(
      stakesOf(stretches, isLost).map(({ weakness, time }) => [weakness, time]),
    ),
    clicks: reveal + flag + chord,
    emptyClicks,
    ...(isLost && { loss: moves.at(-1)?.grade }),
  };
}
