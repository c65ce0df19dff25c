// What real players spend on each cause, as straight lines against their pace. `npm run norms` fits them.
import { READINGS, type Reading } from '#lib/coach/knowledge.ts';
import { CAUSES, spentBy, type Cause, type Spent } from '#lib/coach/time-split.ts';
import { meanOf, sumOf } from '#lib/core/numbers.ts';
import type { ReviewedGame } from './reviewed.ts';

/** How some wins went, in milliseconds. */
export interface Profile {
  /** For each 3BV, in all and by cause. */
  readonly pace: number;
  readonly costs: Spent;
  /** For each time that it was met, where that was often enough to say. */
  readonly readings: Partial<Record<Reading, number>>;
}

type Line = readonly number[];

/** A line is its value at a pace of zero, and its slope. */
export interface Norm {
  readonly players: number;
  readonly games: number;
  /** The fastest and the slowest, as paces and as seconds a game. */
  readonly paces: readonly number[];
  readonly seconds: readonly number[];
  readonly costs: Record<Cause, Line>;
  readonly readings: Partial<Record<Reading, Line>>;
}

const LEAST_MEETINGS = 3;
const LEAST_PLAYERS = 8;

/** A game's time by cause, with the flags that no chord used among the wasted clicks. */
export function costsIn({ insight: { spent, idleFlags } }: Pick<ReviewedGame, 'insight'>): Spent {
  const { pointer = 0, reading = 0 } = idleFlags ?? {};
  return {
    ...spent,
    pointer: spent.pointer - pointer,
    reading: spent.reading - reading,
    empty: spent.empty + pointer + reading,
  };
}

export const timesMet = (wins: readonly ReviewedGame[], reading: Reading): number =>
  sumOf(wins, ({ insight }) => insight.readings[reading]?.[0] ?? 0);

export function profileOf(wins: readonly ReviewedGame[]): Profile {
  const bv3 = sumOf(wins, ({ game }) => game.bv3);
  const readings = READINGS.filter((reading) => timesMet(wins, reading) >= LEAST_MEETINGS).map(
    (reading) => [
      reading,
      sumOf(wins, ({ insight }) => insight.readings[reading]?.[1] ?? 0) / timesMet(wins, reading),
    ],
  );
  return {
    pace: sumOf(wins, ({ game }) => game.time) / bv3,
    costs: spentBy((cause) => sumOf(wins, (win) => costsIn(win)[cause]) / bv3),
    readings: Object.fromEntries(readings),
  };
}

/** What players of this pace spend. */
export function profileAt({ costs, readings }: Norm, pace: number): Profile {
  const valueOn = ([base, slope]: Line): number => Math.max(0, base + slope * pace);
  return {
    pace,
    costs: spentBy((cause) => valueOn(costs[cause])),
    readings: Object.fromEntries(
      Object.entries(readings).map(([reading, line]) => [reading, valueOn(line)]),
    ),
  };
}

function leastSquares(points: readonly (readonly [x: number, y: number])[]): Line {
  const [meanX, meanY] = [0, 1].map((axis) => meanOf(points, (point) => point[axis]));
  const slope =
    sumOf(points, ([x, y]) => (x - meanX) * (y - meanY)) / sumOf(points, ([x]) => (x - meanX) ** 2);
  return [Number((meanY - slope * meanX).toFixed(1)), Number(slope.toFixed(4))];
}

/** Each player counts once, however many wins they bring. Too few players give no norm. */
export function fitNorm(players: readonly (readonly ReviewedGame[])[]): Norm | undefined {
  if (players.length < LEAST_PLAYERS) return undefined;
  const profiles = players.map(profileOf);
  const range = (values: readonly number[], step: number): number[] =>
    [Math.min(...values), Math.max(...values)].map((value) => Math.round(value / step) * step);
  const readings = READINGS.flatMap((reading) => {
    const points = profiles.flatMap(({ pace, readings: { [reading]: time } }) =>
      time === undefined ? [] : [[pace, time] as const],
    );
    return points.length < LEAST_PLAYERS ? [] : [[reading, leastSquares(points)]];
  });
  const costs = CAUSES.map((cause) => [
    cause,
    leastSquares(profiles.map(({ pace, costs }) => [pace, costs[cause]])),
  ]);
  return {
    players: players.length,
    games: sumOf(players, ({ length }) => length),
    paces: range(
      profiles.map(({ pace }) => pace),
      10,
    ),
    seconds: range(
      players.map((wins) => meanOf(wins, ({ game }) => game.time) / 1000),
      1,
    ),
    costs: Object.fromEntries(costs),
    readings: Object.fromEntries(readings),
  };
}
