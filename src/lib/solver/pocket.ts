// A pocket is a set of cells that nothing outside it can ever tell apart, as in a true 50/50: each
// cell around it, and the mine total, reads the same for all of its layouts. A guess there cannot be
// avoided by waiting.
import { analyse, settleCertain, type Analysis } from './analysis.ts';
import { Field, MINED, SAFE, UNKNOWN } from './field.ts';
import type { Solved } from './odds.ts';

const MOST_CELLS = 24;
/** In cells placed while its layouts are counted. */
const COUNT_BUDGET = 50_000;
const ROUNDING = 1e-9;

/** Settles the spot, in place, and returns the odds after it. */
function supposing(field: Field, spot: number, as: number): Analysis {
  field.settle(spot, as);
  field.applySingles();
  return analyse(field);
}

/** The spots whose odds depend on this one's, itself among them. */
function tiedTo({ field, chances }: Solved, spot: number): number[] {
  const trial = new Field(field.spec).copy(field);
  const { groups, interiorChance } = supposing(trial, spot, SAFE);
  const after = new Map(groups.flatMap(({ spots, chance }) => spots.map((one) => [one, chance])));
  return field.spotsThatAre(UNKNOWN).filter((one) => {
    const state = trial.state[one];
    const chance = state === UNKNOWN ? (after.get(one) ?? interiorChance) : Number(state === MINED);
    return !(Math.abs(chance - chances[field.cellOf(one)]) < ROUNDING);
  });
}

/** One way to fill the spots, and the logarithm of the number of layouts that fill them so. */
function someFilling(
  field: Field,
  spots: readonly number[],
): { mines: number[]; logLayouts: number } {
  const trial = new Field(field.spec).copy(field);
  let analysis = analyse(trial);
  for (const spot of spots) {
    // What is not certain can be safe.
    if (settleCertain(trial, analysis) || trial.state[spot] === UNKNOWN)
      analysis = supposing(trial, spot, SAFE);
  }
  const mines = spots.filter((spot) => trial.state[spot] === MINED);
  return { mines, logLayouts: analysis.logLayouts };
}

/** The fillings that put as many mines as this one in each of the sets. NaN past the budget. */
function countAlike(spots: readonly number[], mines: readonly number[], sets: number[][]): number {
  const tallies = sets.map((set) => ({
    set,
    need: set.filter((spot) => mines.includes(spot)).length,
    room: set.length,
  }));
  const talliesOf = spots.map((spot) => tallies.filter(({ set }) => set.includes(spot)));
  let budget = COUNT_BUDGET;

  function place(index: number): number {
    if (budget-- < 0) return NaN;
    if (index === spots.length) return 1;
    const own = talliesOf[index];
    let ways = 0;
    for (const tally of own) tally.room--;
    if (own.every(({ need, room }) => need <= room)) ways += place(index + 1);
    for (const tally of own) tally.need--;
    if (own.every(({ need }) => need >= 0)) ways += place(index + 1);
    for (const tally of own) [tally.need, tally.room] = [tally.need + 1, tally.room + 1];
    return ways;
  }
  return place(0);
}

/** The cells of the pocket around an uncertain cell, if it lies in one. */
export function pocketOf(solved: Solved, cell: number): number[] | undefined {
  const { status, field, chances, analysis } = solved;
  if (status !== 'exact') return undefined;
  const spots = tiedTo(solved, field.spotOf(cell));
  if (spots.length > MOST_CELLS) return undefined;
  const around = (spot: number): number[] => field.spotsAround(spot, 0xff);
  const canTell = (spot: number): boolean =>
    field.state[spot] !== 0 && chances[field.cellOf(spot)] !== 1 && !spots.includes(spot);
  const sets = [...new Set(spots.flatMap(around))]
    .filter(canTell)
    .map((teller) => around(teller).filter((spot) => spots.includes(spot)));
  // Fillings that read alike have equally many layouts, so they may add up to all that there are.
  const { mines, logLayouts } = someFilling(field, spots);
  const logAlike = logLayouts + Math.log(countAlike(spots, mines, [spots, ...sets]));
  return Math.abs(logAlike - analysis.logLayouts) < ROUNDING
    ? spots.map((spot) => field.cellOf(spot))
    : undefined;
}
