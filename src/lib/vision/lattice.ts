// Finds the lines that a board's cells lie on, from the period of its edges and no colour.
import { clamp } from '#lib/core/grid.ts';
import { peaksOf, edgeProfile, sumBetween, type Edges, type Span } from './edges.ts';
import { quantileOf } from './quantile.ts';

/** Cell number `n` on this axis begins at `origin + n * period`, plus its drift. */
export interface Axis {
  readonly origin: number;
  readonly period: number;
  /** Some programs share out spare pixels among the first cells. In pixels, from line `firstLine` on. */
  readonly drifts?: readonly number[];
  readonly firstLine?: number;
}

/** Where the cell of this number begins. */
export const lineAt = (
  { origin, period, drifts = [0], firstLine = 0 }: Axis,
  line: number,
): number => origin + line * period + drifts[clamp(line - firstLine, 0, drifts.length - 1)];

export type Pair<T> = readonly [x: T, y: T];

/** No digit can be read in a smaller cell. */
const LEAST_PERIOD = 9;
const MOST_PERIOD = 400;
const LEAST_CELLS = 4;
const MULTIPLES = 4;
const MOST_CANDIDATES = 6;

const wholeOf = ({ breadth }: Edges): Span => [0, breadth];

function valueAt(values: Float32Array, place: number): number {
  const before = Math.floor(place);
  const share = place - before;
  return (values[before] ?? 0) * (1 - share) + (values[before + 1] ?? 0) * share;
}

/** How like itself the profile is at each shift. The root keeps a window's frame from outweighing a faint grid. */
function autocorrelation(peaks: Float32Array): Float32Array {
  const roots = peaks.map(Math.sqrt);
  const mean = roots.reduce((sum, value) => sum + value, 0) / roots.length;
  const values = roots.map((value) => value - mean);
  const sums = Float32Array.from(
    { length: Math.min(values.length, MOST_PERIOD * MULTIPLES) },
    (_, shift) => {
      let sum = 0;
      for (let at = shift; at < values.length; at++) sum += values[at] * values[at - shift];
      return sum;
    },
  );
  return sums.map((sum) => sum / (sums[0] || 1));
}

const JPEG_BLOCK = 8;

/** Takes out what comes at every eighth pixel, where JPEG's blocks meet. No cell is that small. */
function withoutBlocks(profile: Float32Array): Float32Array {
  const floors = Array.from({ length: JPEG_BLOCK }, (_, phase) =>
    quantileOf(
      profile.filter((_, place) => place % JPEG_BLOCK === phase),
      0.3,
    ),
  );
  return profile.map((value, place) => value - floors[place % JPEG_BLOCK]);
}

/** How well a profile repeats at this period, and not between. */
function scoreOf(likeness: Float32Array, period: number): number {
  let sum = 0;
  for (let times = 1; times <= MULTIPLES; times++) {
    const around = [-0.35, -0.2, 0.2, 0.35].map((off) => valueAt(likeness, (times + off) * period));
    sum +=
      valueAt(likeness, times * period) - around.reduce((all, one) => all + one) / around.length;
  }
  return sum;
}

const PERIOD_STEP = 1.003;
/** A cell's longer side over its shorter. */
const MOST_ASPECT = 1.3;
/** Fitting the lattice makes up for a smaller difference. */
const LEAST_OBLONG = 0.015;
/** Most cells are square, so an oblong must score this much better to be tried before one. */
const OBLONG_HANDICAP = 1.15;

/** The likely widths and heights of a cell, the likeliest first. */
export function periodsOf(edges: Pair<Edges>): Pair<number>[] {
  const most = Math.min(MOST_PERIOD, Math.max(edges[0].length, edges[1].length) / LEAST_CELLS);
  const periods: number[] = [];
  for (let period = LEAST_PERIOD; period <= most; period *= PERIOD_STEP) periods.push(period);
  const [xs, ys] = edges.map((one) => {
    const likeness = autocorrelation(peaksOf(withoutBlocks(edgeProfile(one, wholeOf(one)))));
    return periods.map((period) =>
      period * LEAST_CELLS > one.length ? -Infinity : scoreOf(likeness, period),
    );
  });
  const rated = (x: number, y: number): { pair: Pair<number>; score: number } => ({
    pair: [periods[x], periods[y]],
    score: (xs[x] + ys[y] + Math.min(xs[x], ys[y])) / (x === y ? 1 : OBLONG_HANDICAP),
  });
  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score || 0;
  const reach = Math.round(Math.log(MOST_ASPECT) / Math.log(PERIOD_STEP));
  const oblongs = periods.map((_, x) => {
    const from = Math.max(0, x - reach);
    const near = ys.slice(from, x + reach + 1);
    return rated(x, from + near.indexOf(Math.max(...near)));
  });
  const kept = oblongs
    .sort(byScore)
    .slice(0, 1)
    .filter(({ pair: [x, y] }) => Math.abs(x / y - 1) > LEAST_OBLONG);
  const squares: typeof kept = [];
  for (const square of periods.map((_, at) => rated(at, at)).sort(byScore)) {
    const isNew = squares.every(({ pair }) => Math.abs(pair[0] / square.pair[0] - 1) > 0.06);
    if (isNew && squares.length < MOST_CANDIDATES) squares.push(square);
  }
  return [...squares, ...kept]
    .sort(byScore)
    .flatMap(({ pair, score }) => (score > 0 ? [pair] : []));
}

/** Keeps what comes again a period later or earlier, which a window's frame does not. */
const repeating = (peaks: Float32Array, period: number): Float32Array =>
  peaks.map((value, place) => {
    const [before, after] = [-1, 1].map((way) =>
      Math.min(valueAt(peaks, place + way * period), valueAt(peaks, place + way * 2 * period)),
    );
    return Math.min(value, Math.max(before, after));
  });

const SEED_CELLS = 5;

function busiestSpan(edges: Edges, band: Span, period: number, reach: number): Span {
  const values = repeating(peaksOf(edgeProfile(edges, band, reach)), period);
  const length = Math.min(values.length, Math.round(SEED_CELLS * period));
  const sums = Float32Array.from({ length: values.length - length + 1 }, (_, from) =>
    sumBetween(values, from, from + length),
  );
  const most = sums.reduce((a, b) => Math.max(a, b));
  // The middle of the busy stretch, since its busiest part may hang over the board's edge.
  let [first, last] = [sums.indexOf(most), sums.indexOf(most)];
  while (sums[first - 1] > most * 0.6) first--;
  while (sums[last + 1] > most * 0.6) last++;
  return [(first + last) / 2, (first + last) / 2 + length];
}

/** A few cells each way, where the period shows best: in long edges alone, which text has none of, or in all. */
export function seedOf(
  [forX, forY]: Pair<Edges>,
  [x, y]: Pair<number>,
  by: 'lines' | 'all',
): Pair<Span> {
  const reach = by === 'lines' ? Math.round(Math.min(x, y) / 3) : 0;
  const ys = busiestSpan(forY, busiestSpan(forX, wholeOf(forX), x, reach), y, reach);
  return [busiestSpan(forX, ys, x, reach), ys];
}

/** The profile's wave of this length within the span, as a complex number. */
function waveOf(values: Float32Array, [from, to]: Span, period: number): [number, number] {
  const [first, turn] = [Math.max(0, Math.round(from)), (2 * Math.PI) / period];
  const [turnCos, turnSin] = [Math.cos(turn), Math.sin(turn)];
  let [real, imaginary, cos, sin] = [0, 0, Math.cos(first * turn), Math.sin(first * turn)];
  for (let place = first; place < Math.min(values.length, to); place++) {
    real += values[place] * cos;
    imaginary += values[place] * sin;
    const next = cos * turnCos - sin * turnSin;
    sin = sin * turnCos + cos * turnSin;
    cos = next;
  }
  return [real, imaginary];
}

const MOST_OVERTONES = 6;
const FIT_STEPS = 12;
/** In periods. */
const DRIFT_REACH = 2.5;
const LEAST_DRIFT = 0.07;

/** The period within `slack` of the rough one that fits the span best, and where the cells' sides lie. */
export function fitAxis(edges: Edges, span: Span, band: Span, rough: number, slack: number): Axis {
  const peaks = peaksOf(edgeProfile(edges, band));
  const wide: Span = [span[0] - rough / 5, span[1] + rough / 5];
  function powerOf(period: number): number {
    let power = 0;
    for (let times = 1; times <= Math.min(MOST_OVERTONES, rough / 3); times++)
      power += Math.hypot(...waveOf(peaks, wide, period / times)) ** 2;
    return power;
  }
  let period = rough;
  for (const range of [slack, slack / FIT_STEPS]) {
    const trials = Array.from(
      { length: 2 * FIT_STEPS + 1 },
      (_, step) => period * (1 + range * (step / FIT_STEPS - 1)),
    );
    const powers = trials.map(powerOf);
    period = trials[powers.indexOf(Math.max(...powers))];
  }
  const sides = peaksOf(edgeProfile(edges, band, Math.round(period / 3)));
  const [real, imaginary] = waveOf(sides, wide, period);
  const origin = (Math.atan2(imaginary, real) / (2 * Math.PI)) * period;
  const [firstLine, lastLine] = span.map((place) => Math.round((place - origin) / period));
  const drifts = Array.from({ length: lastLine - firstLine + 1 }, (_, index) => {
    const place = origin + (firstLine + index) * period;
    const near = waveOf(
      sides,
      [
        Math.max(wide[0], place - DRIFT_REACH * period),
        Math.min(wide[1], place + DRIFT_REACH * period),
      ],
      period,
    );
    // Where the lines nearby are faint, the whole span's wave holds it in place.
    const pull = 1 / (lastLine - firstLine);
    const [x, y] = [near[0] + real * pull, near[1] + imaginary * pull];
    return (
      (Math.atan2(y * real - x * imaginary, x * real + y * imaginary) / (2 * Math.PI)) * period
    );
  });
  const isEven = drifts.every((drift) => Math.abs(drift) < LEAST_DRIFT * period);
  return isEven ? { origin, period } : { origin, period, drifts, firstLine };
}
