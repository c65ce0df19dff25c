// Finds the colour that a cell's mark is drawn on: that of the most even ring around its middle.
// A bevel is uneven, a digit breaks a ring, and a gap's colour does not go on further in.
import { quantileOf, type Colour, type Patch } from './patch.ts';

/** In shares of the side, from the cell's edge. */
const RING_DEPTHS = { from: 0.05, to: 0.3 };
const SAME_COLOUR = 28;
const LEAST_SHARE_INSIDE = 0.15;
/** Added to a ring's unevenness at the cell's middle, as an inner one may lie on a heavy 8. */
const DEPTH_COST = 30;

const ringsBySide = new Map<number, Int32Array[]>();

/** The pixels at each depth, from the edge in. */
export function ringsOf(side: number): Int32Array[] {
  const depthOf = (at: number): number => {
    const [x, y] = [at % side, Math.floor(at / side)];
    return Math.min(x, y, side - 1 - x, side - 1 - y);
  };
  const rings =
    ringsBySide.get(side) ??
    Array.from({ length: Math.ceil(side / 2) }, (_, depth) =>
      Int32Array.from([...Array(side * side).keys()].filter((at) => depthOf(at) === depth)),
    );
  ringsBySide.set(side, rings);
  return rings;
}

export function valuesAt(values: Float32Array, places: ArrayLike<number>): Float32Array {
  const found = new Float32Array(places.length);
  for (let index = 0; index < places.length; index++) found[index] = values[places[index]];
  return found;
}

/** Each pixel's distance from a colour. */
export function distancesFrom(
  { planes: [lights, blues, reds] }: Patch,
  colour: Colour,
): Float32Array {
  const away = new Float32Array(lights.length);
  for (let at = 0; at < away.length; at++) {
    const light = lights[at] - colour[0];
    const blue = blues[at] - colour[1];
    const red = reds[at] - colour[2];
    away[at] = Math.sqrt(light * light + blue * blue + red * red);
  }
  return away;
}

export interface Ground {
  readonly colour: Colour;
  /** Each pixel's distance from it. */
  readonly away: Float32Array;
  /** How far from it the ground's own pixels usually are. */
  readonly noise: number;
}

export function groundOf(patch: Patch): Ground {
  const { side, planes } = patch;
  const rings = ringsOf(side);
  let best: (Ground & { cost: number }) | undefined;
  const step = side > 24 ? 2 : 1;
  for (
    let depth = Math.round(side * RING_DEPTHS.from);
    !best || depth < side * RING_DEPTHS.to;
    depth += step
  ) {
    const depthCost = (DEPTH_COST * depth) / side;
    if (best && best.cost <= depthCost + 1) break;
    const [light, blue, red] = planes.map((plane) =>
      quantileOf(valuesAt(plane, rings[depth]), 0.5),
    );
    const away = distancesFrom(patch, [light, blue, red]);
    const own = valuesAt(away, rings[depth]).sort();
    let [same, inside] = [0, 0];
    for (const ring of rings.slice(Math.max(depth + 1, Math.round(side * 0.14)))) {
      for (let index = 0; index < ring.length; index++) if (away[ring[index]] < SAME_COLOUR) same++;
      inside += ring.length;
    }
    const lack = Math.max(0, 1 - same / inside / LEAST_SHARE_INSIDE);
    const cost =
      (own[Math.floor(own.length * 0.7)] + own[Math.floor(own.length * 0.92)]) / 2 +
      depthCost +
      100 * lack;
    if (!best || cost < best.cost)
      best = { colour: [light, blue, red], away, noise: own[Math.floor(own.length * 0.4)], cost };
  }
  return best;
}
