// What one cell of the picture looks like: its ground, its rim, and the mark on it if there is one.
import { flood } from '#lib/core/flood.ts';
import { meanOf, quantileOf, type Box, type Colour, type Patch } from './patch.ts';
import { shapeOf, type Shape } from './shape.ts';

export interface Mark {
  readonly shape: Shape;
  readonly colour: Colour;
  /** How far its colour is from the ground's. */
  readonly contrast: number;
  /** In shares of the cell's side. */
  readonly box: Box;
}

export interface Tile {
  readonly patch: Patch;
  readonly ground: Colour;
  /** The ground, and the light and shade along each side: what tells a raised cell from a flat one. */
  readonly rim: readonly number[];
  readonly mark: Mark | undefined;
}

/** In shares of the side, from the cell's edge: where the ground is taken, and where a mark may lie. */
const GROUND_DEPTHS = [0.1, 0.15, 0.2, 0.27];
const MARK_INSET = 0.11;
const CORE_INSET = 0.3;
/** A mark stands out by this much, plus some times the ground's own unevenness. */
const LEAST_CONTRAST = { fixed: 8, timesNoise: 4 };
const LEAST_MARK_HEIGHT = 0.2;
const RIM_DEPTHS = [0, 0.07, 0.14];

const depthOf = (side: number, at: number): number => {
  const x = at % side;
  const y = (at - x) / side;
  return (Math.min(x, y, side - 1 - x, side - 1 - y) + 0.5) / side;
};

interface Zones {
  readonly rings: readonly (readonly number[])[];
  readonly inner: readonly number[];
  readonly core: readonly number[];
}

const zonesBySide = new Map<number, Zones>();

function zonesOf(side: number): Zones {
  const between = (from: number, to = 1): number[] =>
    [...Array(side * side).keys()].filter((at) => depthOf(side, at) >= from && depthOf(side, at) <= to);
  const zones = zonesBySide.get(side) ?? {
    rings: GROUND_DEPTHS.map((depth) => between(depth - 0.5 / side, depth + 0.499 / side)),
    inner: between(MARK_INSET),
    core: between(CORE_INSET),
  };
  zonesBySide.set(side, zones);
  return zones;
}

/** To a fraction of a pixel, since a small digit is only a few pixels wide. */
function boxOf(ink: Float32Array, side: number, inked: readonly number[]): Box {
  const [columns, rows] = [new Float32Array(side), new Float32Array(side)];
  for (const at of inked) {
    columns[at % side] = Math.max(columns[at % side], ink[at]);
    rows[Math.floor(at / side)] = Math.max(rows[Math.floor(at / side)], ink[at]);
  }
  const [[left, right], [top, bottom]] = [columns, rows].map((most) => {
    const [first, last] = [most.findIndex(Boolean), most.findLastIndex(Boolean)];
    return [first + 1 - most[first], last + most[last]];
  });
  return { left, top, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
}

/** The ink that is joined to the middle of the cell, which a bevel or a grid line is not. */
function markOf({ side, planes }: Patch, away: Float32Array): Mark | undefined {
  const { inner, core } = zonesOf(side);
  const contrast = quantileOf(core.map((at) => away[at]), 0.94);
  const noise = quantileOf(inner.map((at) => away[at]), 0.15);
  if (contrast < LEAST_CONTRAST.fixed + LEAST_CONTRAST.timesNoise * noise) return undefined;

  const ink = new Float32Array(side * side);
  const inked: number[] = [];
  const take = (at: number): boolean => {
    if (ink[at] > 0 || away[at] < contrast * 0.4) return false;
    ink[at] = Math.min(1, away[at] / (contrast * 0.8));
    inked.push(at);
    return true;
  };
  for (const at of core) flood({ width: side, height: side }, at, take);
  const box = boxOf(ink, side, inked);
  if (box.height < side * LEAST_MARK_HEIGHT) return undefined;
  const solid = inked.filter((at) => ink[at] === 1);
  const [light, blue, red] = planes.map((plane) => solid.reduce((sum, at) => sum + plane[at], 0) / solid.length);
  return {
    shape: shapeOf(ink, side, box),
    colour: [light, blue, red],
    contrast,
    box: { left: box.left / side, top: box.top / side, width: box.width / side, height: box.height / side },
  };
}

/** Each inner pixel's distance from a colour. */
function distancesFrom({ side, planes }: Patch, [light, blue, red]: Colour): Float32Array {
  const away = new Float32Array(side * side);
  for (const at of zonesOf(side).inner)
    away[at] = Math.sqrt((planes[0][at] - light) ** 2 + (planes[1][at] - blue) ** 2 + (planes[2][at] - red) ** 2);
  return away;
}

const SAME_COLOUR = 14;

/** The outermost ring whose colour much of the cell has: a bevel's is too rare, and a heavy digit lies further in. */
function groundOf(patch: Patch): { ground: Colour; away: Float32Array } {
  const { rings, inner } = zonesOf(patch.side);
  const trials = [];
  for (const ring of rings) {
    const [light, blue, red] = patch.planes.map((plane) => quantileOf(ring.map((at) => plane[at]), 0.5));
    const ground: Colour = [light, blue, red];
    const away = distancesFrom(patch, ground);
    const share = inner.reduce((count, at) => count + Number(away[at] < SAME_COLOUR), 0) / inner.length;
    trials.push({ ground, away, share });
    if (share > 0.5) break;
  }
  const most = Math.max(...trials.map(({ share }) => share));
  return trials.find(({ share }) => share >= most * 0.55) ?? trials[0];
}

export function tileOf(patch: Patch): Tile {
  const { ground, away } = groundOf(patch);
  const shades = RIM_DEPTHS.slice(1).flatMap((to, index) => {
    const from = RIM_DEPTHS[index];
    return [
      meanOf(patch, 0.2, from, 0.8, to),
      meanOf(patch, from, 0.2, to, 0.8),
      meanOf(patch, 0.2, 1 - to, 0.8, 1 - from),
      meanOf(patch, 1 - to, 0.2, 1 - from, 0.8),
    ].map((colour) => (colour[0] - ground[0]) * 0.3);
  });
  return { patch, ground, rim: [...ground, ...shades], mark: markOf(patch, away) };
}
