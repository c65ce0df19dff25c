// Each spot's chance of a mine, and what those around a cell say of the number that it would show.
import type { Analysis } from './analysis.ts';
import { UNKNOWN, type Field } from './field.ts';

export const ROUNDING = 1e-9;

/** Holds 0 for any spot that is not unknown. */
export function risksOf(
  { state }: Field,
  { groups, interiorChance }: Analysis,
  risks: Float64Array = new Float64Array(state.length),
): Float64Array {
  for (let spot = 0; spot < state.length; spot++)
    risks[spot] = state[spot] === UNKNOWN ? interiorChance : 0;
  for (const { spots, chance } of groups)
    for (const spot of spots) if (state[spot] === UNKNOWN) risks[spot] = chance;
  return risks;
}

/**
 * Whether the cell can show only one number, and so teaches nothing. This is a quick estimate: it
 * asks only whether a whole number of mines is expected around it.
 */
export function isDead({ steps }: Field, risks: Float64Array, spot: number): boolean {
  let mines = 0;
  for (let bit = 0; bit < 8; bit++) mines += risks[spot + steps[bit]];
  return Math.abs(mines - Math.round(mines)) < ROUNDING;
}

/** The chance of no new mine around the cell, as if its neighbours were independent. */
export function chanceOfBlank({ steps }: Field, risks: Float64Array, spot: number): number {
  let chance = 1;
  for (let bit = 0; bit < 8; bit++) {
    const risk = risks[spot + steps[bit]];
    if (risk < 1) chance *= 1 - risk;
  }
  return chance;
}
