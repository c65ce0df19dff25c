import { CLUE, MINED, SAFE, UNKNOWN, type Field } from './field.ts';
import { regionsOf, type Group, type Region } from './regions.ts';
import { graph, type Swept } from './sweep.ts';
import { weigh } from './weigh.ts';

/** In edges of the sweep. A budget of steps, not of time, makes every answer repeatable. */
export const STEP_BUDGET = 6_000_000;

export interface Analysis {
  /** `partial`: only chances of 0 and 1 were found, and the rest are NaN. */
  readonly status: 'exact' | 'partial' | 'impossible';
  readonly groups: readonly Group[];
  readonly interiorChance: number;
  readonly logLayouts: number;
  readonly steps: number;
}

const IMPOSSIBLE: Analysis = {
  status: 'impossible',
  groups: [],
  interiorChance: NaN,
  logLayouts: -Infinity,
  steps: 0,
};

/** Sweeps the small regions first, so that a hard one cannot use up their share of the budget. */
function sweepAll(regions: Region[], budget: number): Swept[] | 'impossible' {
  graph.clear();
  const swept: Swept[] = [];
  for (const region of regions.sort((a, b) => a.groups.length - b.groups.length)) {
    const result = graph.sweep(region, budget);
    if (result === 'impossible') return result;
    if (result !== 'tooHard') swept.push(result);
  }
  return swept;
}

function groupsOf(swept: readonly Swept[]): Group[] {
  const groups: Group[] = [];
  for (const region of swept) for (const group of region.groups) groups.push(group);
  return groups;
}

function withoutCount(swept: readonly Swept[]): Analysis {
  const groups = groupsOf(swept);
  for (const group of groups) group.chance = !group.canHoldMine ? 0 : group.canBeClear ? NaN : 1;
  return { status: 'partial', groups, interiorChance: NaN, logLayouts: NaN, steps: graph.work };
}

/** What the regions of these clues prove without the mine count. */
export function analyseRegions(
  field: Field,
  seeds: Iterable<number>,
  only?: ReadonlySet<number>,
  budget = STEP_BUDGET,
): Analysis {
  const swept = sweepAll(regionsOf(field, seeds, only), budget);
  return swept === 'impossible' ? IMPOSSIBLE : withoutCount(swept);
}

/** The odds of a field whose singles have been applied, from all its clues or `only` some. */
export function analyse(field: Field, only?: ReadonlySet<number>, budget = STEP_BUDGET): Analysis {
  const { minesLeft, unknown } = field;
  if (field.isImpossible || minesLeft < 0 || minesLeft > unknown) return IMPOSSIBLE;
  const regions = regionsOf(field, only ?? field.activeClues(), only);
  const swept = sweepAll(regions, budget);
  if (swept === 'impossible') return IMPOSSIBLE;
  const weighed =
    swept.length < regions.length ? 'tooHard' : weigh(swept, minesLeft, unknown, budget);
  if (weighed === 'impossible') return IMPOSSIBLE;
  if (weighed === 'tooHard') return withoutCount(swept);
  const { interiorChance, logLayouts } = weighed;
  return {
    status: 'exact',
    groups: groupsOf(swept),
    interiorChance,
    logLayouts,
    steps: graph.work,
  };
}

/** The unknown cells that touch no clue. */
export const interiorOf = (field: Field): number[] =>
  field.spotsThatAre(UNKNOWN).filter((spot) => field.maskAround(spot, CLUE) === 0);

/** Settles the cells that the analysis is certain of, and returns whether there were any. */
export function settleCertain(field: Field, { groups, interiorChance }: Analysis): boolean {
  const { unknown } = field;
  const interior = interiorChance === 0 || interiorChance === 1 ? interiorOf(field) : [];
  for (const { spots, chance } of [...groups, { spots: interior, chance: interiorChance }]) {
    if (chance === 0 || chance === 1)
      for (const spot of spots) field.settle(spot, chance ? MINED : SAFE);
  }
  return field.unknown < unknown;
}
