// A time to aim for. The paces are chosen, and not measured on players. Help states them.
import { makeBoard } from '#lib/core/board.ts';
import type { ProofGrade } from '#lib/core/rules.ts';
import { countBv3 } from '#lib/record/metrics.ts';
import type { Setup } from '#lib/record/record.ts';

const SECONDS_PER_BV3 = 1.5;
/** For finding the board's hardest step. */
const THINKING: Record<ProofGrade, number> = {
  single: 0,
  pair: 10,
  set: 20,
  count: 30,
};
const ROUNDED_TO = 5;

/** In seconds. */
export function parOf(setup: Setup): number {
  const { bv3 } = countBv3(makeBoard(setup, setup.layout));
  const seconds = bv3 * SECONDS_PER_BV3 + THINKING[setup.grade ?? 'single'];
  return Math.ceil(seconds / ROUNDED_TO) * ROUNDED_TO;
}
