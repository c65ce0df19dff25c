// Growth can leak into a window's frame. So the board is grown again from its numbers, by lines
// whose cells look like those that it has, and lines that nothing parts or bounds are dropped.
import { isNumber } from '#lib/core/cell.ts';
import { flood } from '#lib/core/flood.ts';
import {
  isCentred,
  LEAST_SEAM,
  lineOf,
  placesOf,
  ENDS,
  extentSize,
  widened,
  type Extent,
  type End,
  type Tiles,
} from './extent.ts';
import type { Naming } from './naming.ts';
import { distanceOf } from './patch.ts';
import { quantileOf } from './quantile.ts';
import { clashesBeyond, sampleTiles } from './walls.ts';

/** In cells: a picture that ends this near a side was cropped to it. */
const FLUSH = 0.14;
const MOST_ODD = 0.25;
const LEAST_TOLERANCE = 7;
/** The shares of familiar cells from which a line is taken, and below which it is surely no line of the board. */
const FAMILIAR = { taken: 0.55, sure: 0.85, unsure: 0.3 };

/** The box around the largest group of numbers that touch. */
function boxOfNumbers(extent: Extent, { cells, sound }: Naming): Extent {
  const unseen = new Set(sound.filter((cell) => isNumber(cells[cell])));
  const groups = [...unseen].map((start) => {
    const group: number[] = [];
    flood(extentSize(extent), start, (cell) => unseen.delete(cell) && group.push(cell) > 0);
    return group;
  });
  const places = placesOf(extent);
  const [largest] = groups.sort((a, b) => b.length - a.length);
  const span = (axis: number): [number, number] => {
    const all = largest.map((cell) => places[cell][axis]);
    return [Math.min(...all), Math.max(...all)];
  };
  return largest ? [span(0), span(1)] : extent;
}

function isBare(tiles: Tiles, extent: Extent, side: End): boolean {
  const [axis, end] = side;
  const line = lineOf(extent, side);
  const parted = line.slice(0, -1).filter((place) => tiles.seam(place, 1 - axis) >= LEAST_SEAM);
  const bounded = (end ? line : lineOf(widened(extent, side, 1), side)).filter(
    (place) => tiles.seam(place, axis) >= LEAST_SEAM,
  );
  return (
    line.every((place) => !tiles.at(place).mark) &&
    parted.length < line.length * 0.3 &&
    bounded.length < line.length * 0.6 &&
    Math.abs(tiles.marginAt(extent, side)) > FLUSH
  );
}

/** Whether the line beyond a side is parted into cells as clearly as the side's own, which a frame is not. */
function goesOn(tiles: Tiles, extent: Extent, side: End): boolean {
  const [axis] = side;
  if (tiles.endsAt(extent, side)) return false;
  const seamsOf = (of: Extent): number[] =>
    lineOf(of, side)
      .slice(0, -1)
      .map((place) => tiles.seam(place, 1 - axis));
  const [own, beyond] = [seamsOf(extent), seamsOf(widened(extent, side, 1))];
  return quantileOf(beyond, 0.25) >= Math.max(LEAST_SEAM, quantileOf(own, 0.25) / 2);
}

export function trimmed(
  tiles: Tiles,
  whole: Extent,
  naming: Naming,
): { extent: Extent; isDoubtful: boolean } {
  const places = placesOf(whole);
  const doubtful = new Set(naming.doubtful.map((cell) => String(places[cell])));
  const isOdd = (place: (typeof places)[number]): boolean =>
    doubtful.has(String(place)) || !isCentred(tiles.at(place));
  let extent = boxOfNumbers(whole, naming);
  // A counter's digits may touch the board's.
  for (const side of [...ENDS, ...ENDS]) {
    const line = (): typeof places => lineOf(extent, side);
    while (
      extent[side[0]][1] - extent[side[0]][0] > 2 &&
      line().filter(isOdd).length > line().length * MOST_ODD
    )
      extent = widened(extent, side, -1);
  }
  const core = extent;
  const tolerance = Math.max(LEAST_TOLERANCE, naming.difference * 0.45);
  const rims: (readonly number[])[] = [];
  const isWithin = (rim: readonly number[], reach: number): boolean =>
    rims.some((known) => distanceOf(known, rim) < reach);
  function learn(places: ReturnType<typeof placesOf>): void {
    for (const { rim } of places.map((place) => tiles.at(place)))
      if (!isWithin(rim, tolerance / 3)) rims.push(rim);
  }
  const sound = new Set(naming.sound.map((cell) => String(places[cell])));
  const samples = sampleTiles(tiles, whole, naming);
  function familiarity(side: End): number {
    if (extent[side[0]][side[1]] === whole[side[0]][side[1]]) return 0;
    if (clashesBeyond(tiles, extent, side, samples)) return 0;
    const line = lineOf(widened(extent, side, 1), side);
    const familiar = line.filter(
      (place) =>
        sound.has(String(place)) ||
        (isCentred(tiles.at(place)) && isWithin(tiles.at(place).rim, tolerance)),
    );
    return familiar.length / line.length;
  }

  learn([...placesOf(extent), ...naming.covered.map((cell) => places[cell])]);
  const lastTaken = ENDS.map(() => 1);
  for (;;) {
    const shares = ENDS.map(familiarity);
    const best = shares.indexOf(Math.max(...shares));
    if (shares[best] < FAMILIAR.taken) {
      // A part cut from a board fills its picture, whether or not its cells have borders.
      const isPart = ENDS.every((side) => tiles.endsAt(extent, side));
      for (const side of isPart ? [] : ENDS)
        while (extent[side[0]][side[1]] !== core[side[0]][side[1]] && isBare(tiles, extent, side))
          extent = widened(extent, side, -1);
      return {
        extent,
        isDoubtful:
          shares[best] > FAMILIAR.unsure ||
          ENDS.some((side) => goesOn(tiles, extent, side)) ||
          lastTaken.some((share) => share < FAMILIAR.sure),
      };
    }
    lastTaken[best] = shares[best];
    extent = widened(extent, ENDS[best], 1);
    learn(lineOf(extent, ENDS[best]));
  }
}
