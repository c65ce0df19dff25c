// The inertia of a pan. Speeds are CSS pixels a millisecond.
interface Moment {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

/** A velocity, and when it held. */
export type Motion = Moment;

export const AT_REST: Motion = { x: 0, y: 0, at: -Infinity };

/** A finger's speed is judged over about this long, and one that has stood for longer flings nothing. */
const RECENT_MS = 60;
const SLOWEST_FLING = 0.3;
const SLOWEST_GLIDE = 0.04;
/** In this time a glide slows to about a third. */
const DECAY_MS = 220;

export function motionAfter(motion: Motion, from: Moment, to: Moment): Motion {
  const elapsed = Math.max(1, to.at - from.at);
  const share = to.at - motion.at > RECENT_MS ? 1 : Math.min(1, (elapsed * 2) / RECENT_MS);
  const along = (axis: 'x' | 'y'): number =>
    motion[axis] * (1 - share) + ((to[axis] - from[axis]) / elapsed) * share;
  return { x: along('x'), y: along('y'), at: to.at };
}

export const isFlung = ({ x, y, at }: Motion, liftedAt: number): boolean =>
  liftedAt - at < RECENT_MS && Math.hypot(x, y) > SLOWEST_FLING;

export const isMoving = ({ x, y }: Motion): boolean => Math.hypot(x, y) > SLOWEST_GLIDE;

/** How far it has gone by `at`, which is the same at any frame rate. */
export function glided(
  { x, y, at: since }: Motion,
  at: number,
): { dx: number; dy: number; motion: Motion } {
  const left = Math.exp(-Math.max(0, at - since) / DECAY_MS);
  const reach = DECAY_MS * (1 - left);
  return {
    dx: x * reach,
    dy: y * reach,
    motion: { x: x * left, y: y * left, at: Math.max(at, since) },
  };
}
