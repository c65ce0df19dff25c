// What a sprint takes those whom the advice compares the player with.
import { READINGS } from '#lib/coach/knowledge.ts';
import { sumOf } from '#lib/core/numbers.ts';
import type { SprintSet } from '#lib/training/sprints/score.ts';
import type { Sprint } from '#lib/training/sprints/sprint.ts';
import { FIRST_READING, NORMS, yardstick } from './gaps.ts';
import { profileOf, type Profile } from './norms.ts';
import type { ReviewedGame } from './reviewed.ts';

/** Too few `wins` cannot say who is a little faster. */
export function othersFor(
  wins: readonly ReviewedGame[],
): [SprintSet['others'], Profile] | undefined {
  if (wins.length < FIRST_READING) return undefined;
  const [basis, profile] = yardstick(wins, profileOf(wins), NORMS);
  return [basis === 'faster' ? 'faster' : 'better', profile];
}

/** A sprint is harder than the run of a game, so each reading is charged as often as it comes. */
export function normOf({ bv3, readings }: Sprint, { costs, readings: times }: Profile): number {
  // One that they met too seldom to time counts as their slowest.
  const slowest = Math.max(costs.reading, ...Object.values(times));
  const reading = sumOf(READINGS, (name) => (readings[name] ?? 0) * (times[name] ?? slowest));
  return Math.round(reading + bv3 * (costs.looking + costs.pointer + costs.empty));
}
