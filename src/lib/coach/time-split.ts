// Gives every millisecond of a game one cause. The wait before each move is shared out in turn:
// to the empty clicks in it, to the pointer's run to the cell, and the rest to what the move needed.
import { sumOf, rounded, roundedTo } from '#lib/core/numbers.ts';
import { isMove, type GameRecord } from '#lib/record/record.ts';
import { samplesOf } from '#lib/record/trace.ts';
import { approachOf, hasPath } from './approach.ts';
import type { ReviewedMove } from './moves.ts';

export const CAUSES = ['reading', 'looking', 'pointer', 'empty', 'guessing', 'opening'] as const;
export type Cause = (typeof CAUSES)[number];
export type Spent = Record<Cause, number>;

/** The wait before one move, or after the last. */
export interface Stretch {
  readonly move: ReviewedMove | undefined;
  /** The place in the log at which the board stood as the player saw it. */
  readonly index: number;
  readonly spent: Spent;
  readonly emptyClicks: number;
  /** The pointer's run, in cells. */
  readonly length: number;
}

export interface TimeSplit {
  readonly stretches: readonly Stretch[];
  readonly spent: Spent;
  readonly emptyClicks: number;
  /** Without the pointer's path, moving cannot be told from reading and looking. */
  readonly hasPath: boolean;
}

/** One beat of play: seeing a plain number and clicking. It is also the most that an empty click costs. */
export const BEAT_MS = 250;

export const spentBy = (timeOf: (cause: Cause) => number): Spent =>
  Object.fromEntries(CAUSES.map((cause) => [cause, timeOf(cause)])) as Spent;

function thought(need: ReviewedMove['need'] | undefined, time: number): Partial<Spent> {
  if (need === undefined) return { looking: time };
  if (need === 'guess') return { guessing: time };
  if (need === 'opening') return { opening: time };
  const reading = need === 'single' ? Math.min(time, BEAT_MS) : time;
  return { reading, looking: time - reading };
}

export function splitTime(record: GameRecord, moves: readonly ReviewedMove[]): TimeSplit {
  const { log } = record;
  const traced = samplesOf(record.trace ?? []);
  const isTraced = hasPath(traced, log.filter(isMove).length);
  const samples = isTraced ? traced : [];
  let nextSample = 0;

  const stretches = [...moves, undefined].map((move, number): Stretch => {
    const { time: from = 0, index: last = -1 } = moves[number - 1] ?? {};
    const { time: to, index } = move ?? { time: record.time, index: log.length };
    const empties = log.slice(last + 1, index).filter(isMove);
    const empty = empties.reduce(
      (sum, { time }, at) => sum + Math.min(BEAT_MS, time - (empties[at - 1]?.time ?? from)),
      0,
    );
    const first = Math.max(0, nextSample - 1);
    while (nextSample < samples.length && samples[nextSample].time <= to) nextSample++;
    const run = move
      ? approachOf(record, move.cell, samples.slice(first, nextSample), from)
      : { time: 0, length: 0 };
    const pointer = Math.min(Math.round(run.time), to - from - empty);
    const parts = { empty, pointer, ...thought(move?.need, to - from - empty - pointer) };
    return {
      move,
      index,
      spent: spentBy((cause) => parts[cause] ?? 0),
      emptyClicks: empties.length,
      length: run.length,
    };
  });
  return {
    stretches,
    spent: spentBy((cause) => sumOf(stretches, ({ spent }) => spent[cause])),
    emptyClicks: sumOf(stretches, ({ emptyClicks }) => emptyClicks),
    hasPath: isTraced,
  };
}

/** The causes worth showing, in tenths of a second that add up to the game's time. */
export function shownParts(spent: Spent): [Cause, number][] {
  const parts = CAUSES.map((cause) => spent[cause]);
  const shown = roundedTo(rounded(parts.reduce((sum, part) => sum + part)), parts);
  return CAUSES.flatMap((cause, index): [Cause, number][] =>
    shown[index] > 0 ? [[cause, shown[index]]] : [],
  );
}
