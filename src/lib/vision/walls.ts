// Tells where the picture shows the board ending. Just beyond a wall lies a frame, which runs on
// unbroken. Beyond an open side lie the beginnings of more cells, or too little to tell.
import { SIDES, type Side } from '#lib/core/sides.ts';
import {
  LEAST_SEAM,
  lineOf,
  moved,
  placesOf,
  seamOf,
  widened,
  type Extent,
  type Place,
  type End,
  type Tiles,
} from './extent.ts';
import type { Naming } from './naming.ts';
import { distanceOf, meanColour, type Colour } from './patch.ts';
import { quantileOf } from './quantile.ts';
import type { Tile } from './tile.ts';

export const SIDE_NAMED: Record<Side, End> = {
  top: [1, 0],
  right: [0, 1],
  bottom: [1, 1],
  left: [0, 0],
};

/** A thinner margin may be no more than the gap between two cells. */
const LEAST_MARGIN = { cells: 0.16, pixels: 3 };
/** The strip that is looked at, in shares of a cell: past a gap, and short of a digit. */
const STRIP = { end: 0.24, width: 0.09 };
const SAME_COLOUR = 9;
/** Two cells of one kind may differ this much, on a chequered board. */
const CHEQUER = 22;
const MOST_LIKE_CELLS = 0.4;

/** Of two cells that follow each other along a side. */
interface Joint {
  readonly colours: readonly Colour[];
  readonly seam: number;
}

function isWall(tiles: Tiles, extent: Extent, side: End): boolean {
  const [axis, end] = side;
  const margin = tiles.marginAt(extent, side);
  if (margin < Math.max(LEAST_MARGIN.cells, LEAST_MARGIN.pixels / tiles.axes[axis].period))
    return false;
  const depth = Math.min(margin, STRIP.end);
  const [from, to] = end ? [depth - STRIP.width, depth] : [1 - depth, 1 - depth + STRIP.width];
  const along = 1 - axis;
  function jointAt(place: Place): Joint {
    const pair = [tiles.at(place), tiles.at(moved(place, along, 1))];
    return {
      colours: pair.map(({ patch }) =>
        axis === 0 ? meanColour(patch, from, 0.2, to, 0.8) : meanColour(patch, 0.2, from, 0.8, to),
      ),
      seam: seamOf(pair[0], pair[1], along, [from, to]),
    };
  }
  // The same strip of the board's own cells shows what a sliver would look like.
  const own = placesOf(widened(extent, [along, 1], -1)).map(jointAt);
  const faintest = (joints: readonly Joint[], share: number): number =>
    quantileOf(
      joints.map(({ seam }) => seam),
      share,
    );
  const leastSeam = Math.max(LEAST_SEAM, 0.4 * faintest(own, 0.1));
  function mayBeCells({ colours: [colour], seam }: Joint): boolean {
    if (seam >= leastSeam) return true;
    const isSame = (other: Colour): boolean => distanceOf(colour, other) < SAME_COLOUR;
    const alike = own.filter(({ colours }) => colours.some(isSame));
    const twins = alike.filter(({ colours }) => distanceOf(colours[0], colours[1]) < CHEQUER);
    // Cells of this colour may be drawn with nothing between them.
    return alike.length > 0 && faintest(twins, 0.25) < leastSeam * 1.5;
  }
  const beyond = lineOf(widened(extent, side, 1), side)
    .slice(0, -1)
    .map(jointAt);
  return beyond.filter(mayBeCells).length < beyond.length * MOST_LIKE_CELLS;
}

/** Covered and open cells to compare others with. */
export interface Samples {
  readonly covered: readonly Tile[];
  readonly open: readonly Tile[];
}

/** From this much of a cell, its digit would show. */
const TELLING_MARGIN = 0.65;
const UNBROKEN_SEAM = 5;
const LEAST_CLASHES = 2;

/**
 * A frame may have the colour of cells that have no borders. But a blank touches no covered cell,
 * so a bare stretch that looks like the one beside the other is no line of cells.
 */
export function clashesBeyond(tiles: Tiles, extent: Extent, side: End, samples: Samples): boolean {
  const [axis, end] = side;
  if (tiles.marginAt(extent, side) < TELLING_MARGIN) return false;
  const beyond = lineOf(widened(extent, side, 1), side);
  // 1 for a covered cell, -1 for a blank, and 0 for anything else.
  function kindAt(place: Place): number {
    const { mark, ground } = tiles.at(place);
    const [covered, open] = [samples.covered, samples.open].map((some) =>
      Math.min(...some.map((tile) => distanceOf(tile.ground, ground))),
    );
    return mark ? 0 : Number(open > 2 * covered + 2) - Number(covered > 2 * open + 2);
  }
  const meetings = beyond
    .slice(0, -1)
    .map((place) => ({ place, sign: kindAt(place) * kindAt(moved(place, axis, end ? -1 : 1)) }));
  const clashes = meetings.filter(
    ({ place, sign }) => sign < 0 && tiles.seam(place, 1 - axis) < UNBROKEN_SEAM,
  );
  return (
    clashes.length >= Math.max(LEAST_CLASHES, meetings.filter(({ sign }) => sign > 0).length / 4)
  );
}

export function sampleTiles(tiles: Tiles, extent: Extent, { covered, sound }: Naming): Samples {
  const places = placesOf(extent);
  const tilesAt = (cells: readonly number[]): Tile[] => cells.map((cell) => tiles.at(places[cell]));
  return { covered: tilesAt(covered), open: tilesAt(sound) };
}

export const openSidesOf = (tiles: Tiles, extent: Extent): Side[] =>
  SIDES.filter((name) => !isWall(tiles, extent, SIDE_NAMED[name]));
