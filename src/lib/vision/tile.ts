// What one cell of the picture looks like: its ground, its rim, and the mark on it if there is one.
import { flood } from '#lib/core/flood.ts';
import { distancesFrom, groundOf, ringsOf, type Ground } from './ground.ts';
import { distanceOf, meanColour, type Box, type Colour, type Patch } from './patch.ts';
import { quantileAt } from './quantile.ts';
import { shapeOf, symmetryOf, type Shape } from './shape.ts';

export interface Mark {
  readonly shape: Shape;
  readonly colour: Colour;
  /** How far its colour is from the ground's. */
  readonly contrast: number;
  /** How far the hue of its upper half is from that of its lower, from 0 to 2. */
  readonly twoTone: number;
  /** Round and filled, as a mine is drawn. An 8 has holes, and a flag hangs to one side. */
  readonly isBall: boolean;
  /** A frame's line runs through a cell from side to side, and a digit does not. */
  readonly isEnclosed: boolean;
  /** In shares of the cell's side. */
  readonly box: Box;
}

export interface Tile {
  readonly patch: Patch;
  readonly ground: Colour;
  /** The ground, and the light and shade along each side: what tells a raised cell from a flat one. */
  readonly rim: readonly number[];
  /** How far its middle strays from the ground, also where no mark was made out. */
  readonly contrast: number;
  readonly mark: Mark | undefined;
}

/** A mark stands out by this much, plus some times the ground's own unevenness. */
const LEAST_CONTRAST = { fixed: 8, timesNoise: 2.5 };
const LEAST_MARK_HEIGHT = 0.2;
const RIM_DEPTHS = [0, 0.07, 0.14];

const CORE_DEPTH = 0.3;
const coresBySide = new Map<number, Int32Array>();

function coreOf(side: number): Int32Array {
  const core =
    coresBySide.get(side) ??
    Int32Array.from(
      ringsOf(side)
        .slice(Math.round(side * CORE_DEPTH))
        .flatMap((ring) => [...ring]),
    );
  coresBySide.set(side, core);
  return core;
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

const WINDOW_DEPTHS = { from: 0.05, to: 0.22 };

/** The first and last column, then row, where a mark may lie: inside any line, gap, bevel or shadow. */
function windowOf(away: Float32Array, side: number, limit: number): number[] {
  const middle = [...Array(side).keys()].slice(Math.round(side * 0.2), Math.round(side * 0.8));
  return [
    [1, side],
    [side, 1],
  ].flatMap(([across, along]) =>
    [0, 1].map((end) => {
      const lineAt = (depth: number): number => (end ? side - 1 - depth : depth);
      let [clearest, most] = [0, -1];
      for (
        let depth = Math.round(side * WINDOW_DEPTHS.from);
        depth <= side * WINDOW_DEPTHS.to;
        depth++
      ) {
        const clear = middle.filter(
          (step) => away[lineAt(depth) * across + step * along] < limit,
        ).length;
        if (clear > middle.length * 0.3) return lineAt(depth);
        if (clear > most) [clearest, most] = [depth, clear];
      }
      return lineAt(clearest);
    }),
  );
}

/** By which way the colour differs from the ground, which a thin stroke's blur does not change. */
function twoToneOf(
  { side, planes }: Patch,
  ground: Colour,
  inked: readonly number[],
  box: Box,
): number {
  const middle = Math.round(box.top + box.height / 2) * side;
  const [upper, lower] = [
    inked.filter((at) => at < middle),
    inked.filter((at) => at >= middle),
  ].map((half) => {
    const way = planes.map((plane, part) =>
      half.reduce((sum, at) => sum + plane[at] - ground[part], 0),
    );
    return way.map((value) => value / (Math.hypot(...way) || 1));
  });
  return distanceOf(upper, lower);
}

const BALL = { height: 0.35, aspect: 1.2, fill: 0.8, symmetry: 0.88 };

function isBall(ink: Float32Array, side: number, box: Box, shape: Shape): boolean {
  const { left, top, width, height } = box;
  if (height < side * BALL.height || Math.max(width / height, height / width) > BALL.aspect)
    return false;
  const core = ink.filter(
    (_, at) =>
      Math.hypot(
        ((at % side) + 0.5 - left) / width - 0.5,
        (Math.floor(at / side) + 0.5 - top) / height - 0.5,
      ) < 0.3,
  );
  return (
    core.reduce((sum, value) => sum + value, 0) > core.length * BALL.fill &&
    symmetryOf(shape) > BALL.symmetry
  );
}

/** The ink that is joined to the middle of the cell. */
function markOf(
  patch: Patch,
  ground: Colour,
  away: Float32Array,
  contrast: number,
): Mark | undefined {
  const { side, planes } = patch;
  const [left, right, top, bottom] = windowOf(away, side, contrast * 0.3);
  const isInside = (at: number): boolean =>
    at % side >= left && at % side <= right && at >= top * side && at < (bottom + 1) * side;
  const ink = new Float32Array(side * side);
  const inked: number[] = [];
  const take = (at: number): boolean => {
    if (ink[at] > 0 || away[at] < contrast * 0.4 || !isInside(at)) return false;
    ink[at] = Math.min(1, away[at] / (contrast * 0.8));
    inked.push(at);
    return true;
  };
  const size = { width: side, height: side };
  for (const at of coreOf(side)) flood(size, at, take);
  const box = boxOf(ink, side, inked);
  if (box.height < side * LEAST_MARK_HEIGHT) return undefined;
  const solid = inked.filter((at) => ink[at] === 1);
  const [light, blue, red] = planes.map(
    (plane) => solid.reduce((sum, at) => sum + plane[at], 0) / solid.length,
  );
  const shape = shapeOf(ink, side, box);
  return {
    shape,
    isBall: isBall(ink, side, box, shape),
    colour: [light, blue, red],
    contrast,
    twoTone: twoToneOf(patch, ground, inked, box),
    isEnclosed: box.width <= right - left && box.height <= bottom - top,
    box: {
      left: box.left / side,
      top: box.top / side,
      width: box.width / side,
      height: box.height / side,
    },
  };
}

export function tileOn(patch: Patch, { colour: ground, away, noise }: Ground): Tile {
  const shades = RIM_DEPTHS.slice(1).flatMap((to, index) => {
    const from = RIM_DEPTHS[index];
    return [
      meanColour(patch, 0.2, from, 0.8, to),
      meanColour(patch, from, 0.2, to, 0.8),
      meanColour(patch, 0.2, 1 - to, 0.8, 1 - from),
      meanColour(patch, 1 - to, 0.2, 1 - from, 0.8),
    ].map((colour) => (colour[0] - ground[0]) * 0.3);
  });
  const contrast = quantileAt(away, coreOf(patch.side), 0.94);
  const hasMark = contrast >= LEAST_CONTRAST.fixed + LEAST_CONTRAST.timesNoise * noise;
  return {
    patch,
    ground,
    contrast,
    rim: [...ground, ...shades],
    mark: hasMark ? markOf(patch, ground, away, contrast) : undefined,
  };
}

const FACE = { side: 0.74, depth: 0.18, unevenness: 0.3 };

/** A large square that seems a mark is the cell's own face, inside a wide gap. */
export function faceOf({ patch, mark }: Tile): Ground | undefined {
  if (!mark?.isEnclosed || Math.min(mark.box.width, mark.box.height) < FACE.side) return undefined;
  const away = distancesFrom(patch, mark.colour);
  const ring = ringsOf(patch.side)[Math.round(patch.side * FACE.depth)];
  const isEven = quantileAt(away, ring, 1) < mark.contrast * FACE.unevenness;
  return isEven ? { colour: mark.colour, away, noise: quantileAt(away, ring, 0.4) } : undefined;
}

export function tileOf(patch: Patch): Tile {
  const tile = tileOn(patch, groundOf(patch));
  const face = faceOf(tile);
  return face ? tileOn(patch, face) : tile;
}
