// How long the pointer took to reach a cell. Players wander as they think, so only the last
// unbroken run towards the cell counts.
import { cellAt, distance, type Size } from '#lib/core/grid.ts';
import type { Sample } from '#lib/record/trace.ts';

/** A resting pointer sends no samples, so of a longer gap only this much was motion. */
const LONGEST_STEP_MS = 60;
/** In cells a second. Anything slower is a hand that drifts while its owner thinks. */
const SLOWEST = 2;
/** In cells. Within this of the click, the run is over. */
const SETTLING = 0.1;
/** A run is broken by this long without getting nearer. */
const BREAK_MS = 70;

export interface Approach {
  readonly time: number;
  /** In cells. */
  readonly length: number;
}

/** A touch leaves one sample and a key none. A mouse leaves many between two clicks. */
export const hasPath = (samples: readonly Sample[], clicks: number): boolean =>
  samples.filter(({ buttons }) => buttons === 0).length > clicks * 1.5;

/** `samples` run from the last before the wait began to the last before the click. */
export function approachOf(
  size: Size,
  cell: number,
  samples: readonly Sample[],
  from: number,
): Approach {
  const end = samples.at(-1);
  // A key may have made the move, with the mouse elsewhere.
  if (!end || distance(size, cell, cellAt(size, Math.floor(end.y), Math.floor(end.x))) > 1)
    return { time: 0, length: 0 };
  const away = ({ x, y }: Sample): number => Math.hypot(x - end.x, y - end.y);
  let [time, length, idle] = [0, 0, 0];
  for (let index = samples.length - 1; index > 0 && idle < BREAK_MS; index--) {
    const [before, after] = [samples[index - 1], samples[index]];
    const gap = after.time - Math.max(from, before.time);
    const step = Math.min(LONGEST_STEP_MS, gap);
    if (away(before) < SETTLING && length === 0) continue;
    if ((away(before) - away(after)) * 1000 < SLOWEST * step) idle += gap;
    else [time, length, idle] = [time + step, away(before), gap - step];
  }
  return { time, length };
}
