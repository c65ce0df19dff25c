// A toss is two cells, or a square of four, whose mines could change places with no number
// changing. It needs a mine in every cell that could tell the two ways apart. Half of such layouts
// are lost whatever is played, so a guess that dies on them costs less than its risk says.
import { isSquares } from '#lib/core/grid.ts';
import { analyse, type Analysis } from './analysis.ts';
import { CLUE, Field, MINED, SAFE, UNKNOWN } from './field.ts';
import { ROUNDING } from './risks.ts';

export interface Toss {
  /** The cells that hold a mine one way, and then those that hold one the other way. */
  readonly spots: readonly number[];
  /** The unknown cells that must be mines too. */
  readonly walls: readonly number[];
  /** The chance of one of its two ways, which is the share of layouts that it loses. */
  chance: number;
}

const MOST_WALLS = 3;
/** Below this, the product of its mines' chances, a toss is ignored. */
const LEAST_CHANCE = 0.002;
/** Above this it is counted exactly, as cells by the same numbers are far from independent. */
const LEAST_COUNTED = 0.01;

const shapesFor = (down: number): { cells: number[]; tellers: number[] }[] => [
  { cells: [0, 1], tellers: [-1 - down, -1, -1 + down, 2 - down, 2, 2 + down] },
  { cells: [0, down], tellers: [-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1] },
  { cells: [0, down + 1, 1, down], tellers: [-down - 1, 2 - down, 2 * down - 1, 2 * down + 2] },
];

function possibleTosses(field: Field, risks: Float64Array): Toss[] {
  const { state } = field;
  const tosses: Toss[] = [];
  for (const { cells, tellers } of shapesFor(field.stride)) {
    for (let corner = 0; corner < state.length; corner++) {
      if (state[corner] !== UNKNOWN) continue;
      let chance = 1;
      let walls = 0;
      for (let i = 0; i < tellers.length && chance > 0; i++) {
        const teller = corner + tellers[i];
        if (state[teller] === UNKNOWN) chance *= ++walls > MOST_WALLS ? 0 : risks[teller];
        else if (state[teller] === CLUE) chance = 0;
      }
      for (let i = 0; i < cells.length && chance > 0; i++) {
        if (state[corner + cells[i]] !== UNKNOWN) chance = 0;
        else if (i * 2 < cells.length) chance *= risks[corner + cells[i]];
      }
      if (chance < LEAST_CHANCE) continue;
      tosses.push({
        spots: cells.map((step) => corner + step),
        walls: tellers.map((step) => corner + step).filter((spot) => state[spot] === UNKNOWN),
        chance,
      });
    }
  }
  return tosses.sort((a, b) => b.chance - a.chance);
}

/** The likely tosses of a field with no safe cell. `risks` holds each spot's chance of a mine. */
export function tossesOf(
  field: Field,
  analysis: Analysis,
  risks: Float64Array,
  budget: number,
): Toss[] {
  const tosses = isSquares(field.spec) ? possibleTosses(field, risks) : [];
  const trial = new Field(field.spec);
  for (const toss of tosses) {
    const { spots, walls } = toss;
    const isByNumbers = [...spots, ...walls].some((spot) => field.maskAround(spot, CLUE) !== 0);
    if (isByNumbers && toss.chance > LEAST_COUNTED && budget > analysis.steps) {
      trial.copy(field);
      for (const spot of walls) trial.settle(spot, MINED);
      spots.forEach((spot, i) => trial.settle(spot, i * 2 < spots.length ? MINED : SAFE));
      trial.applySingles();
      const { status, logLayouts, steps } = analyse(trial, undefined, budget);
      budget -= steps + field.state.length;
      toss.chance = status === 'exact' ? Math.exp(logLayouts - analysis.logLayouts) : 0;
    } else for (const spot of spots.slice(spots.length / 2)) toss.chance *= 1 - risks[spot];
  }
  return tosses;
}

/**
 * A cell whose every mine is one way of a toss. Waiting cannot make it safer, and its number may
 * help elsewhere, so a better guess is rare.
 */
export function forcedToss(tosses: readonly Toss[], risks: Float64Array): number | undefined {
  for (const { spots, chance } of tosses) {
    const forced = spots.find((spot) => Math.abs(risks[spot] / chance - 1) < ROUNDING);
    if (forced !== undefined) return forced;
  }
}

/** For each spot, the share of layouts that have a mine there and would be lost to a toss. */
export function tossStakes(field: Field, tosses: readonly Toss[]): Float64Array {
  const stakes = new Float64Array(field.state.length);
  for (const { spots, walls, chance } of tosses)
    for (const spot of [...spots, ...walls]) stakes[spot] += chance;
  return stakes;
}
