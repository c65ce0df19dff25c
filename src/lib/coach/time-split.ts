// Gives every millisecond of a game one cause. The wait before each move is shared out in turn:
// to the empty clicks in it, to the pointer's run to the cell, and the rest to what the move needed.
// The player is taken to know what single numbers and their earlier proofs showed, so a pattern is
// charged once. Thinking while the hand moves counts as moving, and an empty click is charged even
// where it delayed nothing.
import { median, sumOf, rounded, roundedTo } from '#lib/core/numbers.ts';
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
  /** Without a path: how long an easy move usually took, where there were enough to say. */
  readonly rhythm: number | undefined;
}

/** One beat of play: seeing a plain number and clicking. It is also the most that an empty click costs. */
export const BEAT_MS = 250;

export const spentBy = (timeOf: (cause: Cause) => number): Spent =>
  Object.fromEntries(CAUSES.map((cause) => [cause, timeOf(cause)])) as Spent;

const LEAST_FOR_RHYTHM = 5;
/** A hand that leaves no path is slower than a beat, so its pauses are told from its own rhythm. */
export const pauseAfter = (rhythm = 0): number => Math.max(BEAT_MS, Math.round(2 * rhythm));

function rhythmOf(moves: readonly ReviewedMove[]): number | undefined {
  const waits = moves.filter(({ need }) => need === 'single').map(({ wait }) => wait);
  return (waits.length >= LEAST_FOR_RHYTHM ? median(waits) : null) ?? undefined;
}

function thought(
  need: ReviewedMove['need'] | undefined,
  time: number,
  beat: number,
): Partial<Spent> {
  if (need === undefined) return { looking: time };
  if (need === 'guess') return { guessing: time };
  if (need === 'opening') return { opening: time };
  const reading = need === 'single' ? Math.min(time, beat) : time;
  return { reading, looking: time - reading };
}

export function splitTime(record: GameRecord, moves: readonly ReviewedMove[]): TimeSplit {
  const { log } = record;
  const traced = samplesOf(record.trace ?? []);
  const isTraced = hasPath(traced, log.filter(isMove).length);
  const samples = isTraced ? traced : [];
  const rhythm = isTraced ? undefined : rhythmOf(moves);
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
    const parts = {
      empty,
      pointer,
      ...thought(move?.need, to - from - empty - pointer, pauseAfter(rhythm)),
    };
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
    rhythm,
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

/** The places in the log at which a cause took time, the costliest first. There is always one. */
export const costliest = (stretches: readonly Stretch[], cause: Cause): number[] =>
  stretches
    .toSorted((a, b) => b.spent[cause] - a.spent[cause])
    .filter((stretch, rank) => rank === 0 || stretch.spent[cause] > 0)
    .map(({ index }) => index);
