// How much the colour changes from each pixel to the next, and its sums along rows and columns.
import type { Pixels } from './types.ts';

/** The edges that cross one axis. */
export interface Edges {
  /** In lines of `length`, of which there are `breadth`. */
  readonly strength: Uint8Array;
  readonly length: number;
  readonly breadth: number;
}

export type Span = readonly [from: number, to: number];

/** It levels off, so that a faint line counts beside a black one. */
const STRENGTH = Uint8Array.from({ length: 256 }, (_, change) => 64 * (change / (change + 16)));

/** For x, then for y. An edge lies before its pixel. */
export function findEdges({ width, height, data }: Pixels): [Edges, Edges] {
  const [forX, forY] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  const between = (a: number, b: number): number =>
    STRENGTH[
      Math.max(
        Math.abs(data[a] - data[b]),
        Math.abs(data[a + 1] - data[b + 1]),
        Math.abs(data[a + 2] - data[b + 2]),
      )
    ];
  for (let y = 1; y < height; y++) {
    for (let x = 1, at = y * width + 1; x < width; x++, at++) {
      forX[at] = between(at * 4, (at - 1) * 4);
      forY[x * height + y] = between(at * 4, (at - width) * 4);
    }
  }
  return [
    { strength: forX, length: width, breadth: height },
    { strength: forY, length: height, breadth: width },
  ];
}

/** Without the branch of `Math.min`, which is slow on values that vary at random. */
const lesser = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

/** More lines than this add time, and no more signal. */
const MOST_LINES = 200;

/**
 * The mean strength at each place on the axis, within a band of the other. With a `reach`, only
 * edges that go on that far both ways count: a cell's sides do, and a digit's strokes do not.
 */
export function edgeProfile(edges: Edges, [from, to]: Span, reach = 0): Float32Array {
  const { strength, length, breadth } = edges;
  const [first, last] = [
    Math.max(reach, Math.round(from)),
    Math.min(breadth - reach, Math.round(to)),
  ];
  const step = Math.max(1, (last - first) / MOST_LINES);
  const lines = Int32Array.from(
    { length: Math.max(0, (last - first) / step) },
    (_, line) => Math.floor(first + line * step) * length,
  );
  const far = reach * length;
  const profile = new Float32Array(length);
  const shares = Float64Array.from(STRENGTH.keys(), (value) => value / lines.length);
  for (const line of lines) {
    for (let place = 0, at = line; place < length; place++, at++)
      profile[place] +=
        shares[lesser(lesser(strength[at - far], strength[at]), strength[at + far])];
  }
  return profile;
}

export function sumBetween(values: Float32Array, from: number, to: number): number {
  let sum = 0;
  for (let at = from; at < to; at++) sum += values[at];
  return sum;
}

/** What stands above its surroundings, blurred by a pixel so that a fractional period still lines up. */
export function peaksOf(profile: Float32Array): Float32Array {
  const REACH = 5;
  const peaks = profile.map((value, place) => {
    const from = Math.max(0, place - REACH);
    const to = Math.min(profile.length, place + REACH + 1);
    return Math.max(0, value - sumBetween(profile, from, to) / (to - from));
  });
  return peaks.map(
    (value, place) => value / 2 + ((peaks[place - 1] ?? 0) + (peaks[place + 1] ?? 0)) / 4,
  );
}
