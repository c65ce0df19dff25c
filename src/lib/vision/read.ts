// Reads a screenshot of any Minesweeper or of a part of one. It tries the likely cell sizes in turn,
// and keeps the board that the rules of the game bear out best.
import { edgesOf, type Edges, type Span } from './edges.ts';
import { placesOf, sizeOf, Tiles } from './extent.ts';
import { isBoard } from './is-board.ts';
import { periodsOf, seedOf, type Pair } from './lattice.ts';
import { boardAt, both, fitted, mayBeBoard, spanOf, type Found } from './locate.ts';
import { nameCells, type Naming } from './naming.ts';
import { trimmed } from './trim.ts';
import type { Frame, PictureReading, Pixels } from './types.ts';
import { openSidesOf } from './walls.ts';

interface Read extends Found {
  readonly naming: Naming;
  readonly isFrameDoubtful: boolean;
}

/** With no broken rule and this many numbers, and four more for each doubt, no other cell size is tried. */
const CONVINCING_NUMBERS = 6;

/** The likeliest cell sizes are tried from two places. */
const SEEDED_TWICE = 2;

function named({ tiles, extent }: Found): Naming {
  const places = placesOf(extent);
  const own = places.map((place) => tiles.at(place));
  return nameCells({ ...sizeOf(extent), openSides: openSidesOf(tiles, extent) }, own);
}

function readAt(
  pixels: Pixels,
  edges: Pair<Edges>,
  periods: Pair<number>,
  seed: Pair<Span>,
): Read | undefined {
  const found = boardAt(pixels, edges, periods, seed);
  if (!mayBeBoard(found.tiles, found.extent)) return undefined;
  const naming = named(found);
  const { extent, isDoubtful } = trimmed(found.tiles, found.extent, naming);
  const kept = { tiles: found.tiles, extent };
  return {
    ...kept,
    naming: String(extent) === String(found.extent) ? naming : named(kept),
    isFrameDoubtful: isDoubtful,
  };
}

function readingOf({ tiles, extent, naming, isFrameDoubtful }: Read): PictureReading {
  const [[left, right], [top, bottom]] = both((axis) => spanOf(tiles.axes[axis], extent[axis]));
  const { cells, looks, doubtful, openSides, isFinished } = naming;
  return {
    frame: { ...sizeOf(extent), left, top, right, bottom },
    cells,
    looks,
    doubtful,
    isFrameDoubtful,
    openSides,
    isFinished,
  };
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
  const { width, height } = sizeOf(snapped.extent);
  return [...(width === frame.width && height === frame.height ? [snapped] : []), given]
    .map((found) => ({ ...found, naming: named(found), isFrameDoubtful: false }))
    .sort((a, b) => merit(b) - merit(a))[0];
}

const merit = ({ naming }: Read): number => naming.sound.length - naming.doubtful.length / 4;

const holds = ({ tiles, extent }: Found, seed: Pair<Span>): boolean =>
  seed.every(([from, to], axis) => {
    const [first, last] = spanOf(tiles.axes[axis], extent[axis]);
    return first < (from + to) / 2 && (from + to) / 2 < last;
  });

/** Null where no board is found. Given a frame, it reads that. */
export function readPicture(pixels: Pixels, frame?: Frame): PictureReading | null {
  const edges = edgesOf(pixels);
  if (frame) return readingOf(readWithin(pixels, edges, frame));
  let best: Read | undefined;
  let last: { period: Pair<number>; read: Read | undefined } | undefined;
  const trials = periodsOf(edges).flatMap((period, rank) =>
    (rank < SEEDED_TWICE ? (['all', 'lines'] as const) : (['lines'] as const)).map((by) => ({
      period,
      by,
    })),
  );
  for (const { period, by } of trials) {
    const seed = seedOf(edges, period, by);
    if (by === 'lines' && last?.period === period && last.read && holds(last.read, seed)) continue;
    const read = readAt(pixels, edges, period, seed);
    last = { period, read };
    if (!read || !isBoard(read.naming)) continue;
    if (!best || merit(read) > merit(best)) best = read;
    const { broken, sound, doubtful } = read.naming;
    if (broken.length === 0 && sound.length >= CONVINCING_NUMBERS + 4 * doubtful.length) break;
  }
  return best ? readingOf(best) : null;
}
