// Splits the frontier into regions that share no cell, and their cells into groups.
import { BIT_COUNT, CLUE, type Field } from './field.ts';

export interface Constraint {
  readonly spot: number;
  readonly need: number;
  readonly size: number;
  readonly groups: Group[];
  /** Scratch for ordering and sweeping: cells passed so far, and its place in a state's key. */
  passed: number;
  slot: number;
}

/** Unknown cells that touch the same clues, and so have the same odds. */
export interface Group {
  readonly spots: number[];
  readonly clues: readonly Constraint[];
  isPlaced: boolean;
  canHoldMine: boolean;
  canBeClear: boolean;
  chance: number;
}

export interface Region {
  readonly clues: readonly Constraint[];
  readonly groups: readonly Group[];
}

// Marks by spot, told apart by their round so that nothing needs clearing between calls.
let rounds = new Float64Array(0);
let places = new Int32Array(0);
let round = 0;

function haveSameClues({ clues }: Group, others: readonly Constraint[]): boolean {
  if (clues.length !== others.length) return false;
  for (let i = 1; i < clues.length; i++) if (clues[i] !== others[i]) return false;
  return clues[0] === others[0];
}

function addToGroup(groups: Group[], spot: number, clues: readonly Constraint[]): void {
  for (const group of clues[0].groups) {
    if (haveSameClues(group, clues)) return void group.spots.push(spot);
  }
  const group = {
    spots: [spot],
    clues,
    isPlaced: false,
    canHoldMine: false,
    canBeClear: false,
    chance: NaN,
  };
  groups.push(group);
  for (const clue of clues) clue.groups.push(group);
}

function clueAt(field: Field, spot: number, clues: Constraint[]): Constraint {
  if (rounds[spot] === round) return clues[places[spot]];
  rounds[spot] = round;
  places[spot] = clues.length;
  const size = BIT_COUNT[field.mask[spot]];
  clues.push({ spot, need: field.need[spot], size, groups: [], passed: 0, slot: 0 });
  return clues[clues.length - 1];
}

function regionFrom(field: Field, seed: number, only?: ReadonlySet<number>): Region {
  const { state, mask } = field;
  const clues: Constraint[] = [];
  const groups: Group[] = [];
  clueAt(field, seed, clues);
  for (const clue of clues) {
    const steps = field.stepsAt(clue.spot);
    for (let bit = 0; bit < 8; bit++) {
      const spot = clue.spot + steps[bit];
      if (!(mask[clue.spot] & (1 << bit)) || rounds[spot] === round) continue;
      rounds[spot] = round;
      const touched: Constraint[] = [];
      const onward = field.stepsAt(spot);
      for (let i = 0; i < 8; i++) {
        const other = spot + onward[i];
        if (state[other] === CLUE && (!only || only.has(other)))
          touched.push(clueAt(field, other, clues));
      }
      addToGroup(groups, spot, touched);
    }
  }
  return { clues, groups };
}

/** The regions that these active clues lie in. With `only`, all other clues are left unread. */
export function regionsOf(
  field: Field,
  seeds: Iterable<number>,
  only?: ReadonlySet<number>,
): Region[] {
  if (rounds.length < field.state.length) {
    rounds = new Float64Array(field.state.length);
    places = new Int32Array(field.state.length);
  }
  round++;
  const regions: Region[] = [];
  for (const seed of seeds) if (rounds[seed] !== round) regions.push(regionFrom(field, seed, only));
  return regions;
}
