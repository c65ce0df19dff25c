import type { ProofGrade } from '#lib/core/rules.ts';
import { block } from '#lib/core/grid.ts';
import { seededRandom, type Random } from '#lib/core/random.ts';
import { checkSpec, specOf, type Spec } from '#lib/core/spec.ts';
import { edgesOf, hasEdgeToss } from './edge-toss.ts';
import { Player } from './player.ts';
import { Repairer } from './repair.ts';

export interface DealRequest extends Spec {
  /** The first cell, which is made an opening. */
  readonly start: number;
  readonly seed: string;
  /** The hardest proof that the board may need. */
  readonly cap: ProofGrade;
}

export interface Deal {
  readonly mineCells: readonly number[];
  /** `uniform`: drawn evenly from all the no-guess layouts. */
  readonly method: 'uniform' | 'repaired';
  readonly grade: ProofGrade;
}

// The budgets are in cells dealt or looked at, so that a seed always gives the same board.
const REDEAL_BUDGET = 1_200_000;
const REPAIR_BUDGET = 600_000_000;
/** On a small board each round is cheap, and far fewer show that it is hopeless. */
const MOST_REPAIR_ROUNDS = 20_000;
/** Rounds of play and repair on one layout before a fresh one is tried. */
const ROUNDS_PER_LAYOUT = 30;
const PROGRESS_STEPS = 100;
/** A cell played, or a step of a sweep, takes about as long as this many looks. */
const LOOKS_PER_STEP = 10;

function layAtRandom({ mined, field }: Player, room: number[], random: Random): void {
  mined.fill(0);
  for (let i = 0; i < field.spec.mines; i++) {
    const pick = i + random(room.length - i);
    const spot = room[pick];
    room[pick] = room[i];
    room[i] = spot;
    mined[spot] = 1;
  }
}

/** A board that the solver has cleared from `start`, or null where none was found in the budget. */
export function dealNoGuess(
  request: DealRequest,
  onProgress?: (share: number) => void,
): Deal | null {
  const spec = checkSpec(specOf(request), true);
  const random = seededRandom(request.seed);
  const player = new Player(spec, request.cap);
  const { field, spots } = player;
  const start = field.spotOf(request.start);
  const keepClear = block(spec, request.start).map((cell) => field.spotOf(cell));
  const cleared = new Set(keepClear);
  const room = spots.filter((spot) => !cleared.has(spot));
  const dealt = (method: Deal['method']): Deal => ({
    mineCells: player.mineCells,
    method,
    grade: player.grade,
  });

  const edges = edgesOf(field);
  for (let work = 0; work < REDEAL_BUDGET; work += field.state.length) {
    layAtRandom(player, room, random);
    if (hasEdgeToss(edges, player.mined)) continue;
    player.begin(start);
    if (player.advance()) return dealt('uniform');
    work += (spots.length - field.unknown) * 4;
  }

  const repairer = new Repairer(player, random, keepClear);
  let reported = 0;
  const hasBudget = (round: number): boolean => {
    const work = repairer.looks + (player.steps + round * spots.length) * LOOKS_PER_STEP;
    const share = Math.max(work / REPAIR_BUDGET, round / MOST_REPAIR_ROUNDS);
    if (share < 1 && share * PROGRESS_STEPS >= reported + 1) {
      reported = Math.floor(share * PROGRESS_STEPS);
      onProgress?.(share);
    }
    return share < 1;
  };
  for (let round = 0; hasBudget(round); round++) {
    if (round % ROUNDS_PER_LAYOUT === 0) layAtRandom(player, room, random);
    player.begin(start);
    // Moving a mine can undo an earlier proof, so only a round with no repair counts.
    if (player.advance()) return dealt('repaired');
    let repairs = spots.length;
    while (repairs-- > 0 && hasBudget(round) && repairer.unstick() && !player.advance());
  }
  return null;
}
