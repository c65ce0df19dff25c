// A cell's pixels at a standard size, in a colour space where JPEG's blurred colour counts for less.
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

export function distanceOf(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] - b[at]) ** 2;
  return Math.sqrt(sum);
}

export const quantileOf = (values: ArrayLike<number>, share: number): number =>
  new Float32Array(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;

/** For each of `count` equal parts of a stretch, the pixels that it overlaps and by how much. */
function sharesOf(from: number, length: number, count: number, limit: number): [place: number, share: number][][] {
  const part = length / count;
  // At least a pixel wide, so that enlarging blends neighbours.
  const half = Math.max(1, part) / 2;
  return Array.from({ length: count }, (_, index) => {
    const centre = from + (index + 0.5) * part;
    const shares: [number, number][] = [];
    for (let place = Math.floor(centre - half); place < centre + half; place++) {
      const share = (Math.min(place + 1, centre + half) - Math.max(place, centre - half)) / (2 * half);
      shares.push([Math.max(0, Math.min(limit - 1, place)), share]);
    }
    return shares;
  });
}

export function patchOf({ width, height, data }: Pixels, box: Box, side: number): Patch {
  const columns = sharesOf(box.left, box.width, side, width);
  const rows = sharesOf(box.top, box.height, side, height);
  const planes = [0, 1, 2].map(() => new Float32Array(side * side));
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (const row of rows[y]) {
        for (const column of columns[x]) {
          const at = (row[0] * width + column[0]) * 4;
          const share = row[1] * column[1];
          red += data[at] * share;
          green += data[at + 1] * share;
          blue += data[at + 2] * share;
        }
      }
      const light = 0.3 * red + 0.59 * green + 0.11 * blue;
      planes[0][y * side + x] = light;
      planes[1][y * side + x] = (blue - light) * COLOUR_WEIGHT;
      planes[2][y * side + x] = (red - light) * COLOUR_WEIGHT;
    }
  }
  return { side, planes };
}

/** The mean colour of a part, given in shares of the side. */
export function meanOf({ side, planes }: Patch, left: number, top: number, right: number, bottom: number): Colour {
  const [x0, y0] = [Math.round(left * side), Math.round(top * side)];
  const [x1, y1] = [Math.max(x0 + 1, Math.round(right * side)), Math.max(y0 + 1, Math.round(bottom * side))];
  const mean = (plane: Float32Array): number => {
    let sum = 0;
    for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) sum += plane[y * side + x];
    return sum / ((x1 - x0) * (y1 - y0));
  };
  return [mean(planes[0]), mean(planes[1]), mean(planes[2])];
}
