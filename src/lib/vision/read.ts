// Reads a screenshot of any Minesweeper with square cells. It tries the likely cell sizes in turn,
// and keeps the board that the rules of the game bear out best.
import { isNumber } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { edgesOf, type Edges, type Span } from './edges.ts';
import { grown, placesOf, sizeOf, Tiles, type Extent } from './extent.ts';
import { fitAxis, lineAt, periodsOf, seedOf, type Axis, type Pair } from './lattice.ts';
import { nameCells, type Naming } from './naming.ts';
import { trimmed } from './trim.ts';
import type { Frame, PictureReading, Pixels } from './types.ts';

interface Found {
  readonly tiles: Tiles;
  readonly extent: Extent;
}

interface Read extends Found {
  readonly naming: Naming;
  readonly isFrameDoubtful: boolean;
}

const both = <T>(make: (axis: number) => T): Pair<T> => [make(0), make(1)];

const spanOf = (axis: Axis, [first, last]: Span): Span => [lineAt(axis, first), lineAt(axis, last + 1)];

function fitted(pixels: Pixels, edges: Pair<Edges>, spans: Pair<Span>, periods: Pair<number>, slack: number): Found {
  const axes = both((axis) => fitAxis(edges[axis], spans[axis], spans[1 - axis], periods[axis], slack));
  const extent = both((axis): Span => {
    const [first, end] = spans[axis].map((place) => Math.round((place - axes[axis].origin) / axes[axis].period));
    return [first, end - 1];
  });
  return { tiles: new Tiles(pixels, axes), extent };
}

/** The larger the board has grown, the better its lattice can be fitted, which lets it grow further. */
function boardAt(pixels: Pixels, edges: Pair<Edges>, period: number): Found {
  let spans = seedOf(edges, period);
  const centre = both((axis) => (spans[axis][0] + spans[axis][1]) / 2);
  let found = fitted(pixels, edges, spans, [period, period], 0.003);
  for (let round = 0; ; round++) {
    const { tiles } = found;
    const seed = both((axis): Span => {
      const middle = Math.floor((centre[axis] - tiles.axes[axis].origin) / tiles.axes[axis].period);
      return [middle - 1, middle + 1];
    });
    const extent = grown(tiles, seed);
    if (round === 3 || (round > 0 && String(extent) === String(found.extent))) return { tiles, extent };
    spans = both((axis) => spanOf(tiles.axes[axis], extent[axis]));
    found = fitted(pixels, edges, spans, both((axis) => tiles.axes[axis].period), 0.02);
  }
}

const named = ({ tiles, extent }: Found): Naming => nameCells(sizeOf(extent), placesOf(extent).map((place) => tiles.at(place)));

function readAt(pixels: Pixels, edges: Pair<Edges>, period: number): Read {
  const found = boardAt(pixels, edges, period);
  const naming = named(found);
  const { extent, isDoubtful } = trimmed(found.tiles, found.extent, naming);
  const kept = { tiles: found.tiles, extent };
  return { ...kept, naming: String(extent) === String(found.extent) ? naming : named(kept), isFrameDoubtful: isDoubtful };
}

const LEAST = { side: 5, numbers: 5, difference: 4 };

/** Other grids have digits too, but not mostly low ones that stand together, with room for their mines. */
function isBoard({ extent, naming: { cells, sound, difference, broken, doubtful, oddMarks } }: Read): boolean {
  const size = sizeOf(extent);
  const marks = cells.filter(isNumber).length;
  const low = sound.filter((cell) => cells[cell] <= 3);
  const beside = sound.filter((cell) => neighbours(size, cell).some((near) => isNumber(cells[near])));
  const ones = sound.filter((cell) => cells[cell] === 1).length;
  // Any upright line passes for a 1, so a board of nothing else must be beyond doubt.
  const isVaried = sound.length - ones >= 2 && ones + sound.filter((cell) => cells[cell] === 2).length >= sound.length * 0.4;
  return (
    (isVaried || (doubtful.length === 0 && cells.includes(0))) &&
    Math.min(size.width, size.height) >= LEAST.side &&
    difference >= LEAST.difference &&
    sound.length >= Math.max(LEAST.numbers, marks * 0.75) &&
    low.length >= sound.length * 0.6 &&
    beside.length >= sound.length * 0.6 &&
    oddMarks <= 2 + sound.length * 0.2 &&
    broken.length <= sound.length * 0.2
  );
}

function readingOf({ tiles, extent, naming, isFrameDoubtful }: Read): PictureReading {
  const [[left, right], [top, bottom]] = both((axis) => spanOf(tiles.axes[axis], extent[axis]));
  const { cells, looks, doubtful } = naming;
  return { frame: { ...sizeOf(extent), left, top, right, bottom }, cells, looks, doubtful, isFrameDoubtful };
}

/** Corners that were dragged by hand are moved onto the lines nearby, where those are found. */
function readWithin(pixels: Pixels, edges: Pair<Edges>, frame: Frame): Read {
  const spans: Pair<Span> = [[frame.left, frame.right], [frame.top, frame.bottom]];
  const counts = [frame.width, frame.height];
  const periods = both((axis) => (spans[axis][1] - spans[axis][0]) / counts[axis]);
  const given: Found = {
    tiles: new Tiles(pixels, both((axis) => ({ origin: spans[axis][0], period: periods[axis] }))),
    extent: both((axis) => [0, counts[axis] - 1]),
  };
  const snapped = fitted(pixels, edges, spans, periods, 0.7 / Math.max(10, ...counts));
  const { width, height } = sizeOf(snapped.extent);
  return [...(width === frame.width && height === frame.height ? [snapped] : []), given]
    .map((found) => ({ ...found, naming: named(found), isFrameDoubtful: false }))
    .sort((a, b) => merit(b) - merit(a))[0];
}

const merit = ({ naming }: Read): number => naming.sound.length - naming.doubtful.length / 4;

/** Null where no game in progress is found. Given a frame, it reads that. */
export function readPicture(pixels: Pixels, frame?: Frame): PictureReading | null {
  const edges = edgesOf(pixels);
  if (frame) return readingOf(readWithin(pixels, edges, frame));
  let best: Read | undefined;
  for (const period of periodsOf(edges)) {
    const read = readAt(pixels, edges, period);
    (globalThis as any).DBG?.(period, read);
    if (!isBoard(read)) continue;
    if (!best || merit(read) > merit(best)) best = read;
    if (read.naming.broken.length === 0 && read.naming.sound.length >= 10) break;
  }
  return best ? readingOf(best) : null;
}
