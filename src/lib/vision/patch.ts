// A cell's pixels at a standard size, in a colour space where JPEG's blurred colour counts for less.
import { clamp } from '#lib/core/grid.ts';
import type { Pixels, PixelView } from './types.ts';

export type Colour = readonly [light: number, blue: number, red: number];

export interface Patch {
  readonly side: number;
  /** A plane of `side * side` values for each part of a colour. */
  readonly planes: readonly Float32Array[];
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const COLOUR_WEIGHT = 0.4;
const STIPPLE = { step: 5, share: 0.15 };

export function distanceOf(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] - b[at]) ** 2;
  return Math.sqrt(sum);
}

interface Shares {
  /** Each part takes this many pixels, some of them with no weight. */
  readonly taps: number;
  readonly places: readonly number[];
  readonly weights: readonly number[];
}

/** For each of `count` equal parts of a stretch, the pixels that it overlaps and by how much. */
function sharesOf(from: number, length: number, count: number, limit: number): Shares {
  const part = length / count;
  // At least a pixel wide, so that enlarging blends neighbours.
  const half = Math.max(1, part) / 2;
  const taps = Math.ceil(2 * half) + 1;
  const places: number[] = [];
  const weights: number[] = [];
  for (let index = 0; index < count; index++) {
    const centre = from + (index + 0.5) * part;
    const first = Math.floor(centre - half);
    for (let place = first; place < first + taps; place++) {
      const overlap = Math.min(place + 1, centre + half) - Math.max(place, centre - half);
      places.push(clamp(place, 0, limit - 1) | 0);
      weights.push(Math.fround(Math.max(0, overlap) / (2 * half)));
    }
  }
  return { taps, places, weights };
}

/** Each value mixed with its neighbours, in rows of `width`. */
function blurred(values: Float32Array, width: number): Float32Array {
  const [across, both] = [new Float32Array(values.length), new Float32Array(values.length)];
  for (let at = 0; at < values.length; at++) {
    const x = at % width;
    across[at] =
      values[at] / 2 + (values[x > 0 ? at - 1 : at] + values[x < width - 1 ? at + 1 : at]) / 4;
  }
  for (let at = 0; at < values.length; at++)
    both[at] =
      across[at] / 2 +
      (across[at >= width ? at - width : at] +
        across[at + width < values.length ? at + width : at]) /
        4;
  return both;
}

/** Whether many pixels stand out from their neighbours both ways, as in a shade that is made of dots. */
function isStippled(lights: Float32Array, side: number): boolean {
  let turns = 0;
  const standsOut = (at: number, step: number): boolean =>
    (lights[at] - lights[at - step]) * (lights[at] - lights[at + step]) > STIPPLE.step ** 2;
  for (let at = side; at < lights.length - side; at++) {
    if (standsOut(at, 1) && standsOut(at, side)) turns++;
  }
  return turns > side * side * STIPPLE.share;
}

/** Red, green and blue for each column of a patch: of one row of pixels, and of one of its own rows. */
let [narrowed, sums] = [new Float64Array(0), new Float64Array(0)];

function narrow(data: Pixels['data'], start: number, { taps, places, weights }: Shares): void {
  const row = narrowed;
  for (let tap = 0, to = 0; tap < places.length; to += 3) {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (const end = tap + taps; tap < end; tap++) {
      const at = (start + places[tap]) * 4;
      const weight = weights[tap];
      red += data[at] * weight;
      green += data[at + 1] * weight;
      blue += data[at + 2] * weight;
    }
    row[to] = red;
    row[to + 1] = green;
    row[to + 2] = blue;
  }
}

/** Scales across and then down, so that each row of pixels is read once. */
export function patchOf(
  { width, height, data, gain = 1 }: PixelView,
  box: Box,
  side: number,
): Patch {
  const columns = sharesOf(box.left, box.width, side, width);
  const { taps, places, weights } = sharesOf(box.top, box.height, side, height);
  if (sums.length !== 3 * side)
    [narrowed, sums] = [new Float64Array(3 * side), new Float64Array(3 * side)];
  const row = narrowed;
  const sum = sums;
  const area = side * side;
  const all = new Float32Array(3 * area);
  for (let tap = 0, to = 0, last = -1; to < area;) {
    sum.fill(0);
    for (const end = tap + taps; tap < end; tap++) {
      const weight = weights[tap];
      if (weight === 0) continue;
      if (places[tap] !== last) narrow(data, (last = places[tap]) * width, columns);
      for (let at = 0; at < sum.length; at++) sum[at] += row[at] * weight * gain;
    }
    for (let at = 0; at < sum.length; at += 3, to++) {
      const light = Math.fround(0.3 * sum[at] + 0.59 * sum[at + 1] + 0.11 * sum[at + 2]);
      all[to] = light;
      all[area + to] = (sum[at + 2] - light) * COLOUR_WEIGHT;
      all[2 * area + to] = (sum[at] - light) * COLOUR_WEIGHT;
    }
  }
  const planes = [0, 1, 2].map((plane) => all.subarray(plane * area, (plane + 1) * area));
  return {
    side,
    planes: isStippled(planes[0], side)
      ? planes.map((plane) => blurred(blurred(plane, side), side))
      : planes,
  };
}

/** The mean colour of a part, given in shares of the side. */
export function meanColour(
  { side, planes }: Patch,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Colour {
  const x0 = Math.round(left * side);
  const y0 = Math.round(top * side);
  const x1 = Math.max(x0 + 1, Math.round(right * side));
  const y1 = Math.max(y0 + 1, Math.round(bottom * side));
  const [lights, blues, reds] = planes;
  let light = 0;
  let blue = 0;
  let red = 0;
  for (let y = y0; y < y1; y++) {
    for (let at = y * side + x0; at < y * side + x1; at++) {
      light += lights[at];
      blue += blues[at];
      red += reds[at];
    }
  }
  const count = (x1 - x0) * (y1 - y0);
  return [light / count, blue / count, red / count];
}
