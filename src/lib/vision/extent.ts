// Finds where the board ends. It grows from a seed, a row or column at a time, for as long as the
// new cells are parted like the old: by lines, gaps or shades, or by nothing where the old are not.
import { cellCount, type Size } from '#lib/core/grid.ts';
import { lineAt, type Axis, type Pair } from './lattice.ts';
import { distanceOf, meanColour, patchOf, type Colour } from './patch.ts';
import { quantileOf } from './quantile.ts';
import { tileOf, type Tile } from './tile.ts';
import type { PixelView } from './types.ts';

/** The first and last cell on each axis, counted along the lattice. */
export type Extent = Pair<readonly [first: number, last: number]>;

export type Place = Pair<number>;

const PATCH_SIDES = { least: 16, most: 30 };
/** A tight crop may cut this share off the outer cells. */
const OVERHANG = 0.17;
/** More cells a side than a screen shows at a size that a person could read. */
const MOST_SIDE = 100;

/** The picture's cells on one lattice, each looked at once it is asked for. */
export class Tiles {
  readonly axes: Pair<Axis>;
  readonly #pixels: PixelView;
  readonly #tiles = new Map<number, Tile>();
  readonly #seams = new Map<number, number>();

  constructor(pixels: PixelView, axes: Pair<Axis>) {
    this.#pixels = pixels;
    this.axes = axes;
  }

  /** The cells that lie within the picture. */
  get limits(): Extent {
    const limit = ({ origin, period }: Axis, length: number): [number, number] => [
      Math.ceil(-origin / period - OVERHANG),
      Math.floor((length - origin) / period + OVERHANG) - 1,
    ];
    return [limit(this.axes[0], this.#pixels.width), limit(this.axes[1], this.#pixels.height)];
  }

  /** Whether the picture has no whole line of cells beyond this side. */
  endsAt(extent: Extent, [axis, end]: End): boolean {
    const [own, limit] = [extent[axis][end], this.limits[axis][end]];
    return end ? own >= limit : own <= limit;
  }

  /** How many cells of the picture lie beyond this side of the board. Below zero where it cuts the side's own. */
  marginAt(extent: Extent, [axis, end]: End): number {
    const line = lineAt(this.axes[axis], extent[axis][end] + end);
    const length = axis === 0 ? this.#pixels.width : this.#pixels.height;
    return (end ? length - line : line) / this.axes[axis].period;
  }

  at(place: Place): Tile {
    const [x, y] = this.axes;
    let tile = this.#tiles.get(keyOf(place));
    if (!tile) {
      const [left, top] = [lineAt(x, place[0]), lineAt(y, place[1])];
      const box = {
        left,
        top,
        width: lineAt(x, place[0] + 1) - left,
        height: lineAt(y, place[1] + 1) - top,
      };
      const side = Math.max(PATCH_SIDES.least, Math.min(PATCH_SIDES.most, Math.round(x.period)));
      this.#tiles.set(keyOf(place), (tile = tileOf(patchOf(this.#pixels, box, side))));
    }
    return tile;
  }

  /** How clearly a cell is parted from the next one on an axis. */
  seam(place: Place, axis: number): number {
    const key = keyOf(place) * 2 + axis;
    const seam =
      this.#seams.get(key) ?? seamOf(this.at(place), this.at(moved(place, axis, 1)), axis);
    this.#seams.set(key, seam);
    return seam;
  }
}

const keyOf = ([x, y]: Place): number => y * 2 ** 14 + x;

export const moved = ([x, y]: Place, axis: number, by: number): Place =>
  axis === 0 ? [x + by, y] : [x, y + by];

const SEAM_STEPS = [0, 0.06, 0.12];

/** How clearly two cells are parted, along a stretch of the side that they share. */
export function seamOf(
  before: Tile,
  after: Tile,
  axis: number,
  [start, end] = [0.25, 0.75],
): number {
  const strip = ({ patch }: Tile, from: number): Colour =>
    axis === 0
      ? meanColour(patch, from, start, from + 0.06, end)
      : meanColour(patch, start, from, end, from + 0.06);
  const strips: Colour[] = [];
  for (const depth of SEAM_STEPS) strips.push(strip(before, 0.94 - depth), strip(after, depth));
  let most = 0;
  for (let one = 1; one < strips.length; one++)
    for (let other = 0; other < one; other++)
      most = Math.max(most, distanceOf(strips[one], strips[other]));
  return most;
}

export const extentSize = ([xs, ys]: Extent): Size => ({
  width: xs[1] - xs[0] + 1,
  height: ys[1] - ys[0] + 1,
});

export function placesOf(extent: Extent): Place[] {
  const { width, height } = extentSize(extent);
  return Array.from({ length: width * height }, (_, cell) => [
    extent[0][0] + (cell % width),
    extent[1][0] + Math.floor(cell / width),
  ]);
}

/** A side of the board: an axis, and 0 for its first end or 1 for its last. */
export type End = readonly [axis: number, end: number];
export const ENDS: readonly End[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

/** With so many more rows or columns on a side, or fewer. */
export function widened(extent: Extent, [axis, end]: End, by: number): Extent {
  const [first, last] = extent[axis];
  const span = end ? ([first, last + by] as const) : ([first - by, last] as const);
  return axis === 0 ? [span, extent[1]] : [extent[0], span];
}

export function lineOf(extent: Extent, [axis, end]: End): Place[] {
  const span = [extent[axis][end], extent[axis][end]] as const;
  return placesOf(axis === 0 ? [span, extent[1]] : [extent[0], span]);
}

export const LEAST_SEAM = 3;
/** How near a ground must be to one that is known to have no seams. */
const SEAMLESS_REACH = 6;
const LEAST_FITTING = 0.7;
const RELEARNT_AT = 1.1;

/** A digit or a flag lies clear of the cell's sides, as a frame or a line of text does not. */
export const isCentred = ({ mark }: Tile): boolean =>
  !mark ||
  (Math.abs(mark.box.left + mark.box.width / 2 - 0.5) < 0.16 &&
    Math.abs(mark.box.top + mark.box.height / 2 - 0.5) < 0.16 &&
    mark.box.width < mark.box.height * 1.6);

/** Two digits in a row, though the lattice has not yet been fitted so far out. */
const areInLine = (tiles: readonly Tile[], along: number): boolean =>
  tiles.every(({ mark }) => {
    if (!mark?.isEnclosed) return false;
    const { left, top, width, height } = mark.box;
    const off = [left + width / 2 - 0.5, top + height / 2 - 0.5].map(Math.abs);
    return width < height && off[along] < 0.1 && off[1 - along] < 0.25;
  });

interface Habits {
  /** What counts as a seam on this board. */
  readonly leastSeam: number;
  /** The grounds of the cells that nothing parts from their neighbours. */
  readonly seamless: readonly Colour[];
}

function habitsOf(tiles: Tiles, extent: Extent): Habits {
  const seams = [0, 1].flatMap((axis) =>
    placesOf(widened(extent, [axis, 1], -1)).map((place) => ({
      place,
      seam: tiles.seam(place, axis),
    })),
  );
  const leastSeam = Math.max(
    LEAST_SEAM,
    0.3 *
      quantileOf(
        seams.map(({ seam }) => seam),
        0.05,
      ),
  );
  const seamless: Colour[] = [];
  for (const { place, seam } of seams) {
    const { ground } = tiles.at(place);
    const isNew =
      seam < leastSeam * 1.3 &&
      seamless.every((known) => distanceOf(known, ground) > SEAMLESS_REACH / 2);
    if (isNew) seamless.push(ground);
  }
  return { leastSeam, seamless };
}

/** Whether a line's cells are parted as the board's are. A stretch of one new colour may be a look with no seams. */
function fits(tiles: Tiles, line: readonly Place[], along: number, habits: Habits): boolean {
  let [fitting, even] = [0, 0];
  for (const place of line.slice(0, -1)) {
    const both = [tiles.at(place), tiles.at(moved(place, along, 1))];
    // One misjudged cell beside a clear mark must not stop the board.
    const hasClearMark = both.some((tile) => tile.mark?.isEnclosed && isCentred(tile));
    if (!both.every(isCentred) && !hasClearMark && !areInLine(both, along)) continue;
    const isKnown = habits.seamless.some(
      (known) => distanceOf(known, both[0].ground) < SEAMLESS_REACH,
    );
    if (
      tiles.seam(place, along) >= habits.leastSeam ||
      isKnown ||
      both.some(({ mark }) => mark?.isEnclosed)
    )
      fitting++;
    else if (both.every(({ mark }) => !mark)) even++;
  }
  const pairs = line.length - 1;
  return (
    fitting >= pairs * LEAST_FITTING ||
    (habits.seamless.length > 0 && fitting >= pairs * 0.25 && fitting + even >= pairs * 0.85)
  );
}

export function growExtent(tiles: Tiles, seed: Extent): Extent {
  const { limits } = tiles;
  let extent = seed;
  // The habits are learnt anew each time the board has grown by a part, or can grow no further by the old.
  for (let learnt: Extent | undefined; learnt !== extent;) {
    learnt = extent;
    const habits = habitsOf(tiles, learnt);
    const most = RELEARNT_AT * cellCount(extentSize(learnt));
    for (
      let before: Extent | undefined;
      before !== extent && cellCount(extentSize(extent)) < most;
    ) {
      before = extent;
      for (const side of ENDS) {
        const [axis, end] = side;
        const next = widened(extent, side, 1);
        const [first, last] = next[axis];
        const isInside =
          (end ? last <= limits[axis][1] : first >= limits[axis][0]) && last - first < MOST_SIDE;
        if (isInside && fits(tiles, lineOf(next, side), 1 - axis, habits)) extent = next;
      }
    }
  }
  return extent;
}
