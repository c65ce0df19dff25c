// Lays a lattice of a given period on the picture, and grows the board on it.
import type { Edges, Span } from './edges.ts';
import { growExtent, isCentred, placesOf, Tiles, type Extent } from './extent.ts';
import { fitAxis, lineAt, type Axis, type Pair } from './lattice.ts';
import { quantileOf } from './quantile.ts';
import type { PixelView } from './types.ts';

export interface Found {
  readonly tiles: Tiles;
  readonly extent: Extent;
}

export const both = <T>(make: (axis: number) => T): Pair<T> => [make(0), make(1)];

export const spanOf = (axis: Axis, [first, last]: Span): Span => [
  lineAt(axis, first),
  lineAt(axis, last + 1),
];

export function fitted(
  pixels: PixelView,
  edges: Pair<Edges>,
  spans: Pair<Span>,
  periods: Pair<number>,
  slack: number,
  offsets: Pair<number> = [0, 0],
): Found {
  const axes = both((axis) => {
    const fit = fitAxis(edges[axis], spans[axis], spans[1 - axis], periods[axis], slack);
    return { ...fit, origin: fit.origin + offsets[axis] * fit.period };
  });
  const extent = both((axis): Span => {
    const [first, end] = spans[axis].map((place) =>
      Math.round((place - axes[axis].origin) / axes[axis].period),
    );
    return [first, end - 1];
  });
  return { tiles: new Tiles(pixels, axes), extent };
}

/** A wrong period can grow over a whole desktop, which is not worth growing again. */
export function mayBeBoard(tiles: Tiles, extent: Extent): boolean {
  const places = placesOf(extent);
  const marks = places.flatMap((place) => tiles.at(place).mark ?? []);
  return (
    places.length < FEW_CELLS ||
    marks.filter(({ isEnclosed }) => isEnclosed).length > marks.length / 6
  );
}

const FEW_CELLS = 400;
const MOST_ROUNDS = 5;
/** A lattice that moves by less than this share of a cell is not looked at again. */
const SETTLED = 0.01;

const OFF_CENTRE = { least: 0.09, marks: 5 };

/** Where cells have no borders, the strokes of digits pull the lattice aside. In cells, how far it must go back. */
function offCentre(tiles: Tiles, extent: Extent, axis: number): number {
  const middles = placesOf(extent).flatMap((place) => {
    const { mark } = tiles.at(place);
    if (!mark?.isEnclosed) return [];
    return axis === 0 ? mark.box.left + mark.box.width / 2 : mark.box.top + mark.box.height / 2;
  });
  const [low, usual, high] = [0.25, 0.5, 0.75].map((share) => quantileOf(middles, share) - 0.5);
  const isAgreed = middles.length >= OFF_CENTRE.marks && high - low < OFF_CENTRE.least;
  return isAgreed && Math.abs(usual) > OFF_CENTRE.least ? usual : 0;
}

/** Drifts can follow the strokes of digits too, so they are kept only if the marks lie better for them. */
function withTrueDrifts(pixels: PixelView, found: Found): Found {
  const { tiles, extent } = found;
  if (tiles.axes.every(({ drifts }) => !drifts)) return found;
  const even = new Tiles(
    pixels,
    both((axis) => ({ origin: tiles.axes[axis].origin, period: tiles.axes[axis].period })),
  );
  const centred = (of: Tiles): number =>
    placesOf(extent).filter((place) => isCentred(of.at(place))).length;
  return centred(even) > centred(tiles) ? { tiles: even, extent } : found;
}

/** The larger the board has grown, the better its lattice can be fitted, which lets it grow further. */
export function boardAt(
  pixels: PixelView,
  edges: Pair<Edges>,
  periods: Pair<number>,
  seed: Pair<Span>,
): Found {
  let { tiles } = fitted(pixels, edges, seed, periods, 0.003);
  let offsets: Pair<number> = [0, 0];
  for (let round = 1; ; round++) {
    const { axes } = tiles;
    const extent = growExtent(
      tiles,
      both((axis): Span => {
        const middle = Math.floor(
          ((seed[axis][0] + seed[axis][1]) / 2 - axes[axis].origin) / axes[axis].period,
        );
        return [middle - 1, middle + 1];
      }),
    );
    if (!mayBeBoard(tiles, extent)) return { tiles, extent };
    const spans = both((axis) => spanOf(axes[axis], extent[axis]));
    offsets = both((axis) => offsets[axis] + offCentre(tiles, extent, axis));
    const next = fitted(
      pixels,
      edges,
      spans,
      both((axis) => axes[axis].period),
      0.02,
      offsets,
    );
    const shifts = spans.flatMap((span, axis) =>
      spanOf(next.tiles.axes[axis], next.extent[axis]).map((place, end) =>
        Math.abs(place - span[end]),
      ),
    );
    if (round === MOST_ROUNDS || Math.max(...shifts) < periods[1] * SETTLED)
      return { tiles, extent };
    ({ tiles } = withTrueDrifts(pixels, next));
  }
}
