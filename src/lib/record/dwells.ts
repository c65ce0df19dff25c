import type { Sample } from './trace.ts';

/** A place where the pointer rested. Its `time` is how long. */
export type Dwell = Omit<Sample, 'buttons'>;

const SHORTEST_MS = 600;
/** In cells. */
const RADIUS = 1;

export function dwellsOf(samples: readonly Sample[]): Dwell[] {
  const dwells: Dwell[] = [];
  let [first] = samples;
  for (const sample of samples) {
    const hasLeft = Math.hypot(sample.x - first.x, sample.y - first.y) > RADIUS;
    if (!hasLeft && sample !== samples.at(-1)) continue;
    const time = sample.time - first.time;
    if (time >= SHORTEST_MS) dwells.push({ x: first.x, y: first.y, time });
    first = sample;
  }
  return dwells;
}
