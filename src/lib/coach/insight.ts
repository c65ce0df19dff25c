// What Progress keeps of a game's review. Insights are a cache: records can rebuild them.
import { makeBoard } from '#lib/core/board.ts';
import { sumOf } from '#lib/core/numbers.ts';
import { countClicks } from '#lib/record/metrics.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { recordLayout, replay } from '#lib/record/replay.ts';
import { ledgerOf, UNUSED } from './clicks/ledger.ts';
import type { MoveGrade } from './judge.ts';
import { READINGS, type Reading } from './knowledge.ts';
import { reviewMoves } from './moves.ts';
import { BEAT_MS, splitTime, type Spent, type Stretch, type TimeSplit } from './time-split.ts';

/** Raise it whenever `insightOf` would answer differently for a stored game. */
export const INSIGHT_VERSION = 4;

export interface Insight {
  readonly version: number;
  readonly id: string;
  /** Whole milliseconds that add up to the game's time. */
  readonly spent: Spent;
  readonly hasPath: boolean;
  /** For each reading that the game needed: how often, and the milliseconds in all. */
  readonly readings: Partial<Record<Reading, readonly [count: number, time: number]>>;
  readonly clicks: number;
  readonly emptyClicks: number;
  /** Flags that no chord used, and what of `spent` they took: a beat each at most, as an empty click does. */
  readonly idleFlags?: { readonly count: number } & Pick<Spent, 'pointer' | 'reading'>;
  /** The grade of the move that lost. */
  readonly loss?: MoveGrade;
}

function idleFlagsIn(record: GameRecord, stretches: readonly Stretch[]): Insight['idleFlags'] {
  const layout = recordLayout(record);
  if (!layout) return undefined;
  const { compared } = ledgerOf(record, { ...makeBoard(record, layout), layout });
  const unused = new Set(
    compared.filter(({ flagUse }) => flagUse === UNUSED).map(({ index }) => index),
  );
  const idle = { count: 0, pointer: 0, reading: 0 };
  for (const { move, spent } of stretches) {
    if (!move || !unused.has(move.index)) continue;
    const pointer = Math.min(BEAT_MS, spent.pointer);
    idle.count++;
    idle.pointer += pointer;
    if (move.need === 'single') idle.reading += Math.min(BEAT_MS - pointer, spent.reading);
  }
  return idle;
}

export function insightOf(record: GameRecord): Insight {
  return insightFrom(record, splitTime(record, reviewMoves(record)));
}

export function insightFrom(record: GameRecord, split: TimeSplit): Insight {
  const { stretches, spent, hasPath, emptyClicks } = split;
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
    clicks: reveal + flag + chord,
    emptyClicks,
    idleFlags: idleFlagsIn(record, stretches),
    ...(isLost && { loss: stretches.findLast(({ move }) => move)?.move?.grade }),
  };
}
