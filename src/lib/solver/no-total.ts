// Without a mine total there are no odds, but the numbers still make some cells certain.
import { cellCount } from '#lib/core/grid.ts';
import { isPart, padded, type Part } from '#lib/core/sides.ts';
import { analyseRegions, settleCertain } from './analysis.ts';
import { Field, MINED, SAFE, type Position } from './field.ts';
import type { Odds } from './odds.ts';

/** A total that no layout has, so that nothing can be concluded from it. */
export const NO_TOTAL = -1;

export function certainCells(position: Omit<Position, 'mines'>): Odds {
  const field = Field.of({ ...position, mines: NO_TOTAL });
  const chances = new Float64Array(cellCount(position)).fill(NaN);
  field.applySinglesAndPairs();
  const analysis = field.isImpossible ? undefined : analyseRegions(field, field.activeClues());
  if (!analysis || analysis.status === 'impossible') return { status: 'impossible', chances };
  settleCertain(field, analysis);
  for (const spot of field.spotsThatAre(SAFE)) chances[field.cellOf(spot)] = 0;
  for (const spot of field.spotsThatAre(MINED)) chances[field.cellOf(spot)] = 1;
  return { status: 'partial', chances };
}

/** What is certain in a part of a board, whatever lies beyond its open sides. */
export function certainInPart(part: Part): Odds {
  const whole = padded(part);
  const { status, chances } = certainCells(whole);
  return { status, chances: Float64Array.from(whole.places, (place) => chances[place]) };
}

/** `mines` may be `NO_TOTAL`. */
export interface Stated extends Position, Part {}

export interface Worked extends Position {
  /** Where each stated cell is. All others are unseen. */
  readonly places: readonly number[];
}

/** What the solver works on. The total says nothing of a part. */
export const workedOn = (stated: Stated): Worked => ({
  ...padded(stated),
  mines: isPart(stated) ? NO_TOTAL : stated.mines,
});
