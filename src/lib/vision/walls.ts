// Tells where the picture shows the board ending. Just beyond a wall lies a frame, which runs on
// unbroken. Beyond an open side lie the beginnings of more cells, or too little to tell.
import { SIDES as SIDE_NAMES, type Side as SideName } from '#lib/core/sides.ts';
import {
  LEAST_SEAM,
  lineOf,
  moved,
  placesOf,
  seamOf,
  widened,
  type Extent,
  type Place,
  type Side,
  type Tiles,
} from './extent.ts';
import { distanceOf, meanOf, type Colour } from './patch.ts';
import { quantileOf } from './quantile.ts';

export const SIDE_NAMED: Record<SideName, Side> = {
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
const MOST_LIKE_CELLS = 0.4;

/** Of two cells that follow each other along a side. */
interface Joint {
  readonly colours: readonly Colour[];
  readonly seam: number;
}

function isWall(tiles: Tiles, extent: Extent, side: Side): boolean {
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
        axis === 0 ? meanOf(patch, from, 0.2, to, 0.8) : meanOf(patch, 0.2, from, 0.8, to),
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
    const twins = alike.filter(({ colours }) => colours.every(isSame));
    // Cells of this colour may be drawn with nothing between them.
    return alike.length > 0 && faintest(twins, 0.25) < leastSeam * 1.5;
  }
  const beyond = lineOf(widened(extent, side, 1), side)
    .slice(0, -1)
    .map(jointAt);
  return beyond.filter(mayBeCells).length < beyond.length * MOST_LIKE_CELLS;
}

export const openSidesOf = (tiles: Tiles, extent: Extent): SideName[] =>
  SIDE_NAMES.filter((name) => !isWall(tiles, extent, SIDE_NAMED[name]));
