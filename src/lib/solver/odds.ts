import { analyse, STEP_BUDGET, type Analysis } from './analysis.ts';
import { Field, MINED, SAFE, UNKNOWN, type Position } from './field.ts';

export interface Odds {
  /** `partial`: the step budget ran out, and only certain cells have a chance. */
  readonly status: Analysis['status'];
  /** Each cell's chance of a mine: 0 or 1 only where certain, NaN where open or not known. */
  readonly chances: Float64Array;
}

export interface Solved extends Odds {
  readonly field: Field;
  readonly analysis: Analysis;
}

/** The odds with the working behind them, for those who go on to choose a move. */
export function solve(position: Position, budget = STEP_BUDGET): Solved {
  const field = Field.of(position);
  field.applySinglesAndPairs();
  const analysis = analyse(field, undefined, budget);
  const { status, interiorChance, groups } = analysis;
  const chances = new Float64Array(position.cells.length).fill(NaN);
  if (status === 'impossible') return { status, chances, field, analysis };
  for (let cell = 0; cell < chances.length;) {
    for (let spot = field.spotOf(cell), end = cell + position.width; cell < end; cell++, spot++) {
      const state = field.state[spot];
      if (state === UNKNOWN) chances[cell] = interiorChance;
      else if (state === SAFE || state === MINED) chances[cell] = state === SAFE ? 0 : 1;
    }
  }
  for (const { spots, chance } of groups)
    for (const spot of spots) chances[field.cellOf(spot)] = chance;
  return { status, chances, field, analysis };
}

export function oddsOf(position: Position, budget = STEP_BUDGET): Odds {
  const { status, chances } = solve(position, budget);
  return { status, chances };
}
