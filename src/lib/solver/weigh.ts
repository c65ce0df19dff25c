// Weighs every path of the swept regions, chained end to end, by its number of mines: one pass
// forward and one back give each group's odds.
//
// Counts overflow a double by 50x50, so each layer is scaled, and each mine is tilted by the
// board's density to keep the likely totals near the top of the range. A weight that is not zero
// never drops below FLOOR, so zero means impossible: certainty does not depend on rounding.
import type { Group } from './regions.ts';
import { graph, grown, type Swept } from './sweep.ts';

export interface Weighed {
  /** The chance of a mine in each cell that touches no clue. */
  readonly interiorChance: number;
  /** The natural logarithm of the number of layouts. */
  readonly logLayouts: number;
}

const FLOOR = 1e-120;
/** Past this, what FLOOR has added could show in the odds. */
const LARGEST_TRUSTED = 1e100;
/** Bounds memory, at two doubles for each state and mine count. */
const MOST_WEIGHTS = 8_000_000;

const WAYS = Array.from({ length: 9 }, (_, size) => {
  const ways = [1];
  for (let count = 1; count <= size; count++)
    ways.push((ways[count - 1] * (size - count + 1)) / count);
  return ways;
});

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let i = logFactorials.length; i <= n; i++)
    logFactorials.push(logFactorials[i - 1] + Math.log(i));
  return logFactorials[n];
}

// A state has a weight for each mine count from `least` to `most`, at `base[state] + count`.
let least = new Int32Array(1024);
let most = new Int32Array(1024);
let base = new Int32Array(1024);
let forward = new Float64Array(4096);
let backward = new Float64Array(4096);
const factors = new Float64Array(9);
let latest: { chain: readonly Swept[]; tilt: number } = { chain: [], tilt: 1 };

/** Exactly 0 or 1 only where one of the weights is zero. */
export function share(mined: number, clear: number): number {
  if (mined === 0 || clear === 0) return mined === 0 ? 0 : 1;
  return Math.min(1 - Number.EPSILON, Math.max(Number.MIN_VALUE, mined / (mined + clear)));
}

/** Finds each state's range of mine counts, and returns where each layer's weights start. */
function layOutWeights(chain: readonly Swept[]): number[] {
  const { from, to, mines, isLive } = graph;
  least = grown(least, graph.states);
  most = grown(most, graph.states);
  base = grown(base, graph.states);
  const starts = [0, 1];
  let used = 1;
  let previous = -1;
  for (const { firstEdge, firstState } of chain) {
    const start = firstState[0];
    least[start] = previous < 0 ? 0 : least[previous];
    most[start] = previous < 0 ? 0 : most[previous];
    base[start] = previous < 0 ? 0 : base[previous];
    for (let i = 1; i < firstEdge.length; i++) {
      for (let state = firstState[i]; state < firstState[i + 1]; state++) {
        least[state] = 1 << 30;
        most[state] = 0;
      }
      for (let edge = firstEdge[i - 1]; edge < firstEdge[i]; edge++) {
        least[to[edge]] = Math.min(least[to[edge]], least[from[edge]] + mines[edge]);
        most[to[edge]] = Math.max(most[to[edge]], most[from[edge]] + mines[edge]);
      }
      for (let state = firstState[i]; state < firstState[i + 1]; state++) {
        if (!isLive[state]) continue;
        base[state] = used - least[state];
        used += most[state] - least[state] + 1;
        previous = state;
      }
      starts.push(used);
    }
  }
  return starts;
}

/** Lifts the weights that are close to underflow, and returns the largest. */
function lift(weights: Float64Array, start: number, end: number): number {
  let largest = 0;
  for (let at = start; at < end; at++) {
    const weight = weights[at];
    if (weight > largest) largest = weight;
    if (weight < FLOOR && weight > 0) weights[at] = FLOOR;
  }
  return Math.max(largest, FLOOR);
}

function setFactors(size: number, tilt: number, scale: number): void {
  for (let count = 0, power = scale; count <= size; count++, power *= tilt) {
    factors[count] = WAYS[size][count] * power;
  }
}

function passForward(first: number, end: number): void {
  const { from, to, mines } = graph;
  const weights = forward;
  for (let edge = first; edge < end; edge++) {
    const state = from[edge];
    const factor = factors[mines[edge]];
    const shift = base[to[edge]] + mines[edge] - base[state];
    const last = base[state] + most[state];
    for (let at = base[state] + least[state]; at <= last; at++)
      weights[at + shift] += weights[at] * factor;
  }
}

/** Returns the chance of a mine in each cell of the layer's group. */
function passBackward(first: number, end: number, size: number): number {
  const { from, to, mines } = graph;
  const [before, after] = [forward, backward];
  let mined = 0;
  let clear = 0;
  for (let edge = first; edge < end; edge++) {
    const state = from[edge];
    const factor = factors[mines[edge]];
    const shift = base[to[edge]] + mines[edge] - base[state];
    const last = base[state] + most[state];
    let through = 0;
    for (let at = base[state] + least[state]; at <= last; at++) {
      const onward = after[at + shift] * factor;
      after[at] += onward;
      through += onward * before[at];
    }
    mined += through * mines[edge];
    clear += through * (size - mines[edge]);
  }
  return share(mined, clear);
}

/** Starts the backward pass with the ways to put the remaining mines in the interior. */
function weighInterior(
  start: number,
  end: number,
  mostLeft: number,
  interior: number,
  tilt: number,
): Weighed | 'impossible' {
  const leftAt = (at: number): number => mostLeft - (at - start);
  const first = Math.max(start, start + mostLeft - interior);
  const last = Math.min(end - 1, start + mostLeft);
  // Logarithms relative to the first count, which stay small and so stay precise.
  let highest = -Infinity;
  for (let at = first, logWays = 0; at <= last; at++) {
    backward[at] = logWays;
    if (forward[at] > 0) highest = Math.max(highest, logWays);
    logWays += Math.log(leftAt(at) / (interior - leftAt(at) + 1) / tilt);
  }
  if (highest === -Infinity) return 'impossible';
  let [total, mined, clear] = [0, 0, 0];
  for (let at = first; at <= last; at++) {
    backward[at] = forward[at] > 0 ? Math.max(FLOOR, Math.exp(backward[at] - highest)) : 0;
    const weight = forward[at] * backward[at];
    total += weight;
    mined += weight * leftAt(at);
    clear += weight * (interior - leftAt(at));
  }
  for (let at = first; at <= last; at++) backward[at] /= total;
  const left = leftAt(first);
  const logFirst = logFactorial(interior) - logFactorial(left) - logFactorial(interior - left);
  const logLayouts = Math.log(total) + highest + logFirst + left * Math.log(tilt);
  return { interiorChance: share(mined, clear), logLayouts };
}

const edgesOf = ({ firstEdge }: Swept): number => firstEdge[firstEdge.length - 1] - firstEdge[0];

/** Sets each group's `chance`, which means nothing unless a `Weighed` comes back. */
export function weigh(
  regions: readonly Swept[],
  minesLeft: number,
  unknown: number,
  mostWork: number,
): Weighed | 'impossible' | 'tooHard' {
  // The largest goes first, while the range of mine counts is still short.
  const chain = regions.toSorted((a, b) => edgesOf(b) - edgesOf(a));
  const starts = layOutWeights(chain);
  const used = starts[starts.length - 1];
  graph.work += used >> 2;
  if (used > MOST_WEIGHTS || graph.work > mostWork) return 'tooHard';
  forward = grown(forward, used).fill(0, 0, used);
  backward = grown(backward, used).fill(0, 0, used);
  const tilt = Math.min(100, Math.max(0.01, (minesLeft + 1) / (unknown - minesLeft + 1)));
  latest = { chain, tilt };

  const scales = [1];
  let interior = unknown;
  let logScale = 0;
  let fewest = 0;
  forward[0] = 1;
  for (const { groups, firstEdge, firstState } of chain) {
    for (let i = 0; i < groups.length; i++) {
      const layer = scales.length;
      setFactors(groups[i].spots.length, tilt, scales[layer - 1]);
      logScale += Math.log(scales[layer - 1]);
      passForward(firstEdge[i], firstEdge[i + 1]);
      scales.push(1 / lift(forward, starts[layer], starts[layer + 1]));
      interior -= groups[i].spots.length;
    }
    fewest = least[firstState[groups.length]];
  }

  let layer = scales.length - 1;
  const ending = weighInterior(starts[layer], used, minesLeft - fewest, interior, tilt);
  if (ending === 'impossible') return ending;
  let largest = lift(backward, starts[layer], used);
  for (let link = chain.length - 1; link >= 0; link--) {
    const { groups, firstEdge } = chain[link];
    for (let i = groups.length - 1; i >= 0; i--) {
      setFactors(groups[i].spots.length, tilt, scales[--layer]);
      groups[i].chance = passBackward(firstEdge[i], firstEdge[i + 1], groups[i].spots.length);
      largest = Math.max(largest, lift(backward, starts[layer], starts[layer + 1]));
    }
  }
  if (!(largest < LARGEST_TRUSTED)) return 'tooHard';
  const logLayouts = ending.logLayouts - logScale - minesLeft * Math.log(tilt);
  return { interiorChance: ending.interiorChance, logLayouts };
}

/** Chooses an index, each as likely as its weight. */
export type Choose = (weights: readonly number[]) => number;

/**
 * Each group's mines in one layout, drawn uniformly from those that the latest `weigh` counted:
 * first their total, and then back along a path, each edge by the weight that it brings.
 */
export function drawCounts(choose: Choose): Map<Group, number> {
  const { chain, tilt } = latest;
  const { from, to, mines } = graph;
  const counts = new Map<Group, number>();
  const endOf = ({ firstState, groups }: Swept): number => firstState[groups.length];
  const weightOf = (state: number, count: number): number =>
    count < least[state] || count > most[state] ? 0 : forward[base[state] + count];
  if (chain.length === 0) return counts;

  const end = endOf(chain[chain.length - 1]);
  const totals = Array.from({ length: most[end] + 1 }, (_, count) =>
    count < least[end] ? 0 : weightOf(end, count) * backward[base[end] + count],
  );
  let total = choose(totals);
  for (const region of chain.toReversed()) {
    const { groups, firstEdge } = region;
    for (let i = groups.length - 1, state = endOf(region); i >= 0; i--) {
      setFactors(groups[i].spots.length, tilt, 1);
      const weights: number[] = [];
      for (let edge = firstEdge[i]; edge < firstEdge[i + 1]; edge++) {
        const brought = weightOf(from[edge], total - mines[edge]) * factors[mines[edge]];
        weights.push(to[edge] === state ? brought : 0);
      }
      const edge = firstEdge[i] + choose(weights);
      counts.set(groups[i], mines[edge]);
      total -= mines[edge];
      state = from[edge];
    }
  }
  return counts;
}
