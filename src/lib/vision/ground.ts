// Finds the colour that a cell's mark is drawn on: that of the most even ring around its middle.
// A bevel is uneven, a digit breaks a ring, and a gap's colour does not go on further in.
import { type Colour, type Patch } from './patch.ts';
import { quantileAt } from './quantile.ts';

/** In shares of the side, from the cell's edge. */
const RING_DEPTHS = { from: 0.05, to: 0.3 };
const SAME_COLOUR = 28;
const LEAST_SHARE_INSIDE = 0.15;
/** Added to a ring's unevenness at the cell's middle, as an inner one may lie on a heavy 8. */
const DEPTH_COST = 30;

const ringsBySide = new Map<number, Int32Array[]>();

/** The pixels at each depth, from the edge in. */
export function ringsOf(side: number): Int32Array[] {
  const known = ringsBySide.get(side);
  if (known) return known;
  const rings = Array.from({ length: Math.ceil(side / 2) }, (): number[] => []);
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [at % side, Math.floor(at / side)];
    rings[Math.min(x, y, side - 1 - x, side - 1 - y)].push(at);
  }
  ringsBySide.set(
    side,
    rings.map((ring) => Int32Array.from(ring)),
  );
  return ringsOf(side);
}

function measureAt(
  away: Float32Array,
  places: Int32Array,
  { planes }: Patch,
  colour: Colour,
): void {
  const [lights, blues, reds] = planes;
  const [ownLight, ownBlue, ownRed] = colour;
  for (let index = 0; index < places.length; index++) {
    const at = places[index];
    const light = lights[at] - ownLight;
    const blue = blues[at] - ownBlue;
    const red = reds[at] - ownRed;
    away[at] = Math.sqrt(light * light + blue * blue + red * red);
  }
}

/** Each pixel's distance from a colour. */
export function distancesFrom(
  patch: Patch,
  colour: Colour,
  away: Float32Array = new Float32Array(patch.side ** 2),
): Float32Array {
  for (const ring of ringsOf(patch.side)) measureAt(away, ring, patch, colour);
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
  let spare: Float32Array | undefined;
  const step = side > 24 ? 2 : 1;
  for (
    let depth = Math.round(side * RING_DEPTHS.from);
    !best || depth < side * RING_DEPTHS.to;
    depth += step
  ) {
    const depthCost = (DEPTH_COST * depth) / side;
    if (best && best.cost <= depthCost + 1) break;
    const own = rings[depth];
    const [light, blue, red] = planes.map((plane) => quantileAt(plane, own, 0.5));
    const colour: Colour = [light, blue, red];
    const away: Float32Array = (spare ??= new Float32Array(side * side));
    measureAt(away, own, patch, colour);
    const leastCost = (quantileAt(away, own, 0.7) + quantileAt(away, own, 0.92)) / 2 + depthCost;
    if (best && leastCost >= best.cost) continue;
    distancesFrom(patch, colour, away);
    let [same, inside] = [0, 0];
    for (const ring of rings.slice(Math.max(depth + 1, Math.round(side * 0.14)))) {
      for (let index = 0; index < ring.length; index++) if (away[ring[index]] < SAME_COLOUR) same++;
      inside += ring.length;
    }
    const lack = Math.max(0, 1 - same / inside / LEAST_SHARE_INSIDE);
    const cost = leastCost + 100 * lack;
    if (best && cost >= best.cost) continue;
    spare = best?.away;
    best = { colour, away, noise: quantileAt(away, own, 0.4), cost };
  }
  return best;
}
