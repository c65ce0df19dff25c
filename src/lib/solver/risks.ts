// Each spot's chance of a mine, and what those around a cell say of the number that it would show.
import type { Analysis } from './analysis.ts';
import { UNKNOWN, type Field } from './field.ts';

export const ROUNDING = 1e-9;

/** Means nothing for a spot that is not unknown. */
export function risksOf(
  { state }: Field,
  { groups, interiorChance }: Analysis,
  risks: Float64Array = new Float64Array(state.length),
): Float64Array {
  risks.fill(interiorChance);
  for (const { spots, chance } of groups) for (const spot of spots) risks[spot] = chance;
  return risks;
}

/**
 * Whether the cell can show only one number, and so teaches nothing. This is a quick estimate: it
 * asks only whether a whole number of mines is expected around it.
 */
export function isDead(field: Field, risks: Float64Array, spot: number): boolean {
  const { state } = field;
  const steps = field.stepsAt(spot);
  let mines = 0;
  for (let bit = 0; bit < 8; bit++)
    if (state[spot + steps[bit]] === UNKNOWN) mines += risks[spot + steps[bit]];
  return Math.abs(mines - Math.round(mines)) < ROUNDING;
}

/** The chance of no new mine around the cell, as if its neighbours were independent. */
export function chanceOfBlank(field: Field, risks: Float64Array, spot: number): number {
  const { state } = field;
  const steps = field.stepsAt(spot);
  let chance = 1;
  for (let bit = 0; bit < 8; bit++) {
    const near = spot + steps[bit];
    if (state[near] === UNKNOWN && risks[near] < 1) chance *= 1 - risks[near];
  }
  return chance;
}
