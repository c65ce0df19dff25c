// Reads a screenshot of any Minesweeper or of a part of one. It tries the likely cell sizes in turn,
// and keeps the board that the rules of the game bear out best.
import { SIDES, type Side } from '#lib/core/sides.ts';
import { findEdges, type Edges, type Span } from './edges.ts';
import { lineOf, placesOf, extentSize, Tiles } from './extent.ts';
import { isBoard } from './is-board.ts';
import { periodsOf, seedOf, type Pair } from './lattice.ts';
import { boardAt, both, fitted, mayBeBoard, spanOf, type Found } from './locate.ts';
import { nameCells, type Naming } from './naming.ts';
import { quantileOf } from './quantile.ts';
import { trimmed } from './trim.ts';
import type { Frame, PictureReading, Pixels, PixelView } from './types.ts';
import { clashesBeyond, openSidesOf, sampleTiles, SIDE_NAMED } from './walls.ts';

interface Read extends Found {
  readonly naming: Naming;
  readonly isFrameDoubtful: boolean;
}

/** With no broken rule and this many numbers, and four more for each doubt, no other cell size is tried. */
const CONVINCING_NUMBERS = 6;

/** An outer line with more of its cells in doubt than this may be none of the board's. */
const MOST_DOUBTED = 0.5;

/** The likeliest cell sizes are tried from two places. */
const SEEDED_TWICE = 2;

const named = (
  { tiles, extent }: Found,
  openSides: readonly Side[] = openSidesOf(tiles, extent),
): Naming =>
  nameCells(
    { ...extentSize(extent), openSides },
    placesOf(extent).map((place) => tiles.at(place)),
  );

/** Of digits against their ground. A board with faint ones is read again, as if they were usual. */
const CONTRAST = { faint: 65, usual: 120 };

function contrastOf({ tiles, extent }: Found, { sound }: Naming): number {
  const places = placesOf(extent);
  return quantileOf(
    sound.map((cell) => tiles.at(places[cell]).contrast),
    0.9,
  );
}

function readAt(
  pixels: PixelView,
  edges: Pair<Edges>,
  periods: Pair<number>,
  seed: Pair<Span>,
): Read | undefined {
  const found = boardAt(pixels, edges, periods, seed);
  if (!mayBeBoard(found.tiles, found.extent)) return undefined;
  const naming = named(found);
  const contrast = contrastOf(found, naming);
  if (!pixels.gain && naming.sound.length >= CONVINCING_NUMBERS && contrast < CONTRAST.faint) {
    const { width, height, data } = pixels;
    return readAt({ width, height, data, gain: CONTRAST.usual / contrast }, edges, periods, seed);
  }
  const { extent, isDoubtful } = trimmed(found.tiles, found.extent, naming);
  const kept = { tiles: found.tiles, extent };
  return {
    ...kept,
    naming: String(extent) === String(found.extent) ? naming : named(kept),
    isFrameDoubtful: isDoubtful,
  };
}

/** The last word on each side, now that the cells are known. */
function withSidesChecked(read: Read): Read {
  const { tiles, extent, naming } = read;
  const places = placesOf(extent);
  const along = (name: Side, cells: readonly number[]): number[] => {
    const [axis, end] = SIDE_NAMED[name];
    return cells.filter((cell) => places[cell][axis] === extent[axis][end]);
  };
  const samples = sampleTiles(tiles, extent, naming);
  const stillOpen = naming.openSides.filter(
    (name) => !clashesBeyond(tiles, extent, SIDE_NAMED[name], samples),
  );
  const asSeen = stillOpen.length < naming.openSides.length ? named(read, stillOpen) : naming;
  // Numbers that need mines beyond a wall say that it is none.
  const breached = SIDES.filter(
    (name) => !stillOpen.includes(name) && along(name, asSeen.doubtful).length > 0,
  );
  const opened =
    breached.length > 0 &&
    named(
      read,
      SIDES.filter((name) => [...stillOpen, ...breached].includes(name)),
    );
  const isBreached = opened && asSeen.clashing.length > 0 && opened.clashing.length === 0;
  const kept = isBreached ? opened : asSeen;
  const isFrameDoubtful =
    read.isFrameDoubtful ||
    kept.openSides.some((name) => !tiles.endsAt(extent, SIDE_NAMED[name])) ||
    SIDES.some(
      (name) =>
        along(name, kept.doubtful).length > lineOf(extent, SIDE_NAMED[name]).length * MOST_DOUBTED,
    ) ||
    isBreached;
  return { tiles, extent, naming: kept, isFrameDoubtful };
}

function readingOf({ tiles, extent, naming, isFrameDoubtful }: Read): PictureReading {
  const [[left, right], [top, bottom]] = both((axis) => spanOf(tiles.axes[axis], extent[axis]));
  const { cells, looks, doubtful, openSides, isFinished } = naming;
  const frame = { ...extentSize(extent), left, top, right, bottom };
  return { frame, cells, looks, doubtful, isFrameDoubtful, openSides, isFinished };
}

/** Corners that were dragged by hand are moved onto the lines nearby, where those are found. */
function readWithin(pixels: Pixels, edges: Pair<Edges>, frame: Frame): Read {
  const spans: Pair<Span> = [
    [frame.left, frame.right],
    [frame.top, frame.bottom],
  ];
  const counts = [frame.width, frame.height];
  const periods = both((axis) => (spans[axis][1] - spans[axis][0]) / counts[axis]);
  const given: Found = {
    tiles: new Tiles(
      pixels,
      both((axis) => ({ origin: spans[axis][0], period: periods[axis] })),
    ),
    extent: both((axis) => [0, counts[axis] - 1]),
  };
  const snapped = fitted(pixels, edges, spans, periods, 0.7 / Math.max(10, ...counts));
  const { width, height } = extentSize(snapped.extent);
  return [...(width === frame.width && height === frame.height ? [snapped] : []), given]
    .map((found) => ({ ...found, naming: named(found), isFrameDoubtful: false }))
    .sort((a, b) => merit(b) - merit(a))[0];
}

const merit = ({ naming }: Read): number => naming.sound.length - naming.doubtful.length / 4;

const isConvincing = ({ broken, sound, doubtful }: Naming): boolean =>
  broken.length === 0 && sound.length >= CONVINCING_NUMBERS + 4 * doubtful.length;

const isSquare = ([x, y]: Pair<number>): boolean => x === y;

const holds = ({ tiles, extent }: Found, seed: Pair<Span>): boolean =>
  seed.every(([from, to], axis) => {
    const [first, last] = spanOf(tiles.axes[axis], extent[axis]);
    return first < (from + to) / 2 && (from + to) / 2 < last;
  });

/** Null where no board is found. Given a frame, it reads that. */
export function readPicture(pixels: Pixels, frame?: Frame): PictureReading | null {
  const edges = findEdges(pixels);
  // The player has said where the grid is.
  if (frame)
    return {
      ...readingOf(withSidesChecked(readWithin(pixels, edges, frame))),
      isFrameDoubtful: false,
    };
  let best: Read | undefined;
  let last: { period: Pair<number>; read: Read | undefined } | undefined;
  const periods = periodsOf(edges);
  const likeliest = periods.filter(isSquare).slice(0, SEEDED_TWICE);
  const trials = periods.flatMap((period) =>
    (likeliest.includes(period) || !isSquare(period)
      ? (['all', 'lines'] as const)
      : (['lines'] as const)
    ).map((by) => ({
      period,
      by,
    })),
  );
  for (const { period, by } of trials) {
    const seed = seedOf(edges, period, by);
    if (by === 'lines' && last?.period === period && last.read && holds(last.read, seed)) continue;
    const read = readAt(pixels, edges, period, seed);
    last = { period, read };
    if (read && isBoard(read.naming) && (!best || merit(read) > merit(best))) best = read;
    // Lines of text can make square cells seem oblong, so a square is always tried as well.
    if (best && isConvincing(best.naming) && isSquare(period)) break;
  }
  return best ? readingOf(withSidesChecked(best)) : null;
}
