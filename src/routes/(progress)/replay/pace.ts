import type { ReviewedMove } from '#lib/coach/moves.ts';

export interface PacePoint {
  readonly time: number;
  /** Moves that changed the board, a second. */
  readonly pace: number;
}

const POINTS = 120;
const LEAST_SPAN_MS = 1000;

/** Each point averages the span around it. Cells opened would show the openings, and not the player. */
export function paceOf(moves: readonly ReviewedMove[], duration: number): PacePoint[] {
  const span = Math.max(LEAST_SPAN_MS, duration / 40);
  return Array.from({ length: POINTS + 1 }, (_, point) => {
    const time = (duration * point) / POINTS;
    const weight = moves.reduce(
      (sum, move) => sum + Math.max(0, 1 - Math.abs(move.time - time) / span),
      0,
    );
    return { time, pace: (weight * 1000) / span };
  });
}
