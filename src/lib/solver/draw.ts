// Draws a layout uniformly from those that fit a position and one more demand on a few of its cells.
import type { Random } from '#lib/core/random.ts';
import { analyse, interiorOf, type Analysis } from './analysis.ts';
import { Field, MINED, SAFE, UNKNOWN } from './field.ts';
import { drawCounts, type Choose } from './weigh.ts';

/** Cells that a move needs to be all `SAFE`, or all `MINED`. */
export interface Stake {
  readonly cells: readonly number[];
  readonly as: number;
}

const RANGE = 2 ** 32;

const chooserOf =
  (random: Random): Choose =>
  (weights) => {
    let left = (weights.reduce((sum, weight) => sum + weight, 0) * random(RANGE)) / RANGE;
    const index = weights.findIndex((weight) => (left -= weight) < 0);
    // Rounding can leave a little over.
    return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0);
  };

function someOf(spots: readonly number[], count: number, random: Random): number[] {
  const order = [...spots];
  for (let i = 0; i < count; i++) {
    const other = i + random(order.length - i);
    [order[i], order[other]] = [order[other], order[i]];
  }
  return order.slice(0, count);
}

/** A copy of the field in which the cells are as demanded. It may be impossible. */
export function supposing(field: Field, { cells, as }: Stake): Field {
  const trial = new Field(field.spec).copy(field);
  trial.isImpossible = field.isImpossible;
  for (const spot of cells.map((cell) => field.spotOf(cell))) {
    if (trial.state[spot] !== UNKNOWN && trial.state[spot] !== as) trial.isImpossible = true;
    trial.settle(spot, as);
  }
  trial.applySingles();
  return trial;
}

/** The mine cells. Undefined where there is no layout, or the field is past the solver's budget. */
function draw(field: Field, random: Random): number[] | undefined {
  if (analyse(field).status !== 'exact') return undefined;
  const counts = [...drawCounts(chooserOf(random))];
  const frontier = counts.flatMap(([{ spots }, count]) => someOf(spots, count, random));
  const interior = someOf(interiorOf(field), field.minesLeft - frontier.length, random);
  return [field.spotsThatAre(MINED), frontier, interior].flat().map((spot) => field.cellOf(spot));
}

export const drawHolding = (field: Field, stake: Stake, random: Random): number[] | undefined =>
  draw(supposing(field, stake), random);

/** The layouts that break a stake fall apart by the first of its cells that does so. */
export function drawBreaking(
  field: Field,
  { cells, as }: Stake,
  random: Random,
): number[] | undefined {
  const doubtful = cells.filter((cell) => field.state[field.spotOf(cell)] !== as);
  const caseOf = (first: number): Field =>
    supposing(supposing(field, { cells: doubtful.slice(0, first), as }), {
      cells: [doubtful[first]],
      as: as === SAFE ? MINED : SAFE,
    });
  const cases: Analysis[] = doubtful.map((_, first) => analyse(caseOf(first)));
  const largest = Math.max(...cases.map(({ logLayouts }) => logLayouts));
  if (!Number.isFinite(largest)) return undefined;
  const weights = cases.map(({ logLayouts }) => Math.exp(logLayouts - largest));
  return draw(caseOf(chooserOf(random)(weights)), random);
}
