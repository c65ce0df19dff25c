// Chooses a move where nothing is safe. The safest cell is often not the best: a guess is worth
// what it leads to.
import { analyse, interiorOf, settleCertain, type Analysis } from './analysis.ts';
import { MOST_ENDGAME_LAYOUTS, searchEndgame } from './endgame.ts';
import { BIT_COUNT, CLUE, Field, UNKNOWN, type Position } from './field.ts';
import { solve, type Odds, type Solved } from './odds.ts';

export interface Advice extends Odds {
  /** A safe cell, or else the best guess. Null where there is none, or the odds are not known. */
  readonly best: number | null;
}

interface Candidate {
  readonly spot: number;
  readonly safety: number;
}

/** What finding a safe cell is worth, beyond surviving the next move. */
const PROGRESS_BONUS = 0.06;
/** Cells much riskier than the safest are not looked into. */
const LEAST_RELATIVE_SAFETY = 0.88;
const MOST_INTERIOR_CANDIDATES = 4;
/** In steps of the sweep, plus a share for the size of the board. */
const LOOKAHEAD_BUDGET = 1_500_000;

/** Two cells with one mine that nothing can tell apart: guessing now gains a number for free. */
function unavoidableToss(field: Field): number | undefined {
  const unknownAround = (spot: number): number[] =>
    field.spotsAround(spot, field.maskAround(spot, UNKNOWN));
  for (const clue of field.activeClues()) {
    if (field.need[clue] !== 1 || BIT_COUNT[field.mask[clue]] !== 2) continue;
    const [a, b] = field.spotsAround(clue, field.mask[clue]);
    const surroundings = (spot: number, other: number): string =>
      String([
        ...unknownAround(spot).filter((near) => near !== other),
        ...field.spotsAround(spot, field.maskAround(spot, CLUE)),
      ]);
    if (surroundings(a, b) === surroundings(b, a)) return a;
  }
}

/** Interior cells are equally safe; those with few unseen neighbours tell the most. */
function interiorCandidates(field: Field): number[] {
  const interior = interiorOf(field);
  const isInterior = new Uint8Array(field.state.length);
  for (const spot of interior) isInterior[spot] = 1;
  const ranked = interior.map((spot) => {
    let rank = 0;
    for (const step of field.steps) {
      if (field.state[spot + step] === UNKNOWN) rank += isInterior[spot + step] ? 4 : 1;
    }
    return rank * field.state.length + spot;
  });
  const best = new Float64Array(ranked).sort().subarray(0, MOST_INTERIOR_CANDIDATES);
  return Array.from(best, (rank) => rank % field.state.length);
}

function candidatesOf(field: Field, { groups, interiorChance }: Analysis): Candidate[] {
  const candidates = groups.flatMap(({ spots, chance }) =>
    chance < 1 ? spots.map((spot) => ({ spot, safety: 1 - chance })) : [],
  );
  const safest = candidates.reduce((most, { safety }) => Math.max(most, safety), 0);
  if (1 - interiorChance > safest * LEAST_RELATIVE_SAFETY) {
    for (const spot of interiorCandidates(field))
      candidates.push({ spot, safety: 1 - interiorChance });
  }
  return candidates.sort((a, b) => b.safety - a.safety);
}

/** How good a position is to move in: above 1 with a safe cell, and else its safest cells' odds. */
function outlook(field: Field, { groups, interiorChance }: Analysis): number {
  let interior = field.unknown;
  let [lowest, second] = [1, 1];
  const offer = (chance: number, count: number): void => {
    if (chance < lowest) [lowest, second] = [chance, count > 1 ? chance : lowest];
    else second = Math.min(second, chance);
  };
  for (const { chance, spots } of groups) {
    offer(chance, spots.length);
    interior -= spots.length;
  }
  if (interior > 0) offer(interiorChance, interior);
  const isCleared = field.unknown === field.minesLeft;
  return field.hasSafe || lowest === 0 || isCleared
    ? 1 + PROGRESS_BONUS
    : 1 - (lowest * 4 + second) / 5;
}

/** Scores the safest cells by the chance of surviving this move and the next. */
function lookAhead(field: Field, analysis: Analysis): number | undefined {
  const candidates = candidatesOf(field, analysis);
  const trial = new Field(field.spec);
  let budget = LOOKAHEAD_BUDGET;
  let best = { spot: candidates.at(0)?.spot, score: 0 };
  for (const { spot, safety } of candidates) {
    if (budget < 0 || safety < candidates[0].safety * LEAST_RELATIVE_SAFETY) break;
    const mask = field.maskAround(spot, UNKNOWN);
    let [score, unseen, numbers] = [0, safety, 0];
    const canLead = (): boolean => score + unseen * (1 + PROGRESS_BONUS) > best.score;
    for (let need = 0; need <= BIT_COUNT[mask] && unseen > 1e-3 && canLead(); need++) {
      trial.copy(field).settle(spot, CLUE);
      trial.need[spot] = need;
      trial.mask[spot] = mask;
      trial.applySingles();
      const next = analyse(trial, undefined, Math.max(budget, analysis.steps * 2));
      budget -= next.steps + field.state.length;
      if (next.status !== 'exact') continue;
      const chance = Math.exp(next.logLayouts - analysis.logLayouts);
      score += chance * outlook(trial, next);
      unseen -= chance;
      numbers++;
    }
    // A cell that can show only one number teaches nothing.
    if (numbers > 1 && score > best.score) best = { spot, score };
  }
  return best.spot;
}

/** Changes the field, which it settles as far as the analysis allows. */
export function bestMove({ status, chances, field, analysis }: Solved): number | null {
  const safe = chances.indexOf(0);
  if (safe >= 0) return safe;
  if (status !== 'exact') return null;
  settleCertain(field, analysis);
  const isEndgame = analysis.logLayouts < Math.log(MOST_ENDGAME_LAYOUTS);
  const spot =
    unavoidableToss(field) ??
    (isEndgame ? searchEndgame(field) : undefined) ??
    lookAhead(field, analysis);
  return spot === undefined ? null : field.cellOf(spot);
}

export function advise(position: Position): Advice {
  const solved = solve(position);
  return { status: solved.status, chances: solved.chances, best: bestMove(solved) };
}
