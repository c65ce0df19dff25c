// A cell's pixels at a standard size, in a colour space where JPEG's blurred colour counts for less.
import { clamp } from '#lib/core/grid.ts';
import type { Pixels } from './types.ts';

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

export const quantileOf = (values: ArrayLike<number>, share: number): number =>
  new Float32Array(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;

interface Shares {
  /** Each part takes this many pixels, some of them with no weight. */
  readonly taps: number;
  readonly places: Int32Array;
  readonly weights: Float32Array;
}

/** For each of `count` equal parts of a stretch, the pixels that it overlaps and by how much. */
function sharesOf(from: number, length: number, count: number, limit: number): Shares {
  const part = length / count;
  // At least a pixel wide, so that enlarging blends neighbours.
  const half = Math.max(1, part) / 2;
  const taps = Math.ceil(2 * half) + 1;
  const [places, weights] = [new Int32Array(count * taps), new Float32Array(count * taps)];
  for (let at = 0; at < places.length; at++) {
    const centre = from + (Math.floor(at / taps) + 0.5) * part;
    const place = Math.floor(centre - half) + (at % taps);
    places[at] = clamp(place, 0, limit - 1);
    weights[at] =
      Math.max(0, Math.min(place + 1, centre + half) - Math.max(place, centre - half)) / (2 * half);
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

export function patchOf({ width, height, data }: Pixels, box: Box, side: number): Patch {
  const columns = sharesOf(box.left, box.width, side, width);
  const rows = sharesOf(box.top, box.height, side, height);
  const [lights, blues, reds] = [0, 1, 2].map(() => new Float32Array(side * side));
  for (let y = 0, to = 0; y < side; y++) {
    for (let x = 0; x < side; x++, to++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * rows.taps; row < (y + 1) * rows.taps; row++) {
        for (let column = x * columns.taps; column < (x + 1) * columns.taps; column++) {
          const at = (rows.places[row] * width + columns.places[column]) * 4;
          const weight = rows.weights[row] * columns.weights[column];
          red += data[at] * weight;
          green += data[at + 1] * weight;
          blue += data[at + 2] * weight;
        }
      }
      lights[to] = 0.3 * red + 0.59 * green + 0.11 * blue;
      blues[to] = (blue - lights[to]) * COLOUR_WEIGHT;
      reds[to] = (red - lights[to]) * COLOUR_WEIGHT;
    }
  }
  const planes = [lights, blues, reds];
  return {
    side,
    planes: isStippled(lights, side)
      ? planes.map((plane) => blurred(blurred(plane, side), side))
      : planes,
  };
}

/** The mean colour of a part, given in shares of the side. */
export function meanOf(
  { side, planes }: Patch,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Colour {
  const [x0, y0] = [Math.round(left * side), Math.round(top * side)];
  const [x1, y1] = [
    Math.max(x0 + 1, Math.round(right * side)),
    Math.max(y0 + 1, Math.round(bottom * side)),
  ];
  const mean = (plane: Float32Array): number => {
    let sum = 0;
    for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) sum += plane[y * side + x];
    return sum / ((x1 - x0) * (y1 - y0));
  };
  return [mean(planes[0]), mean(planes[1]), mean(planes[2])];
}
