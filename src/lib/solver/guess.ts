// Chooses a move where nothing is safe. The safest cell is often not the best: a guess is worth
// what it leads to. Each stage passes fewer cells to a dearer one.
import { interiorOf, settleCertain, type Analysis } from './analysis.ts';
import { MOST_LAYOUTS_IN_FULL, searchEndgame } from './endgame.ts';
import { CLUE, UNKNOWN, type Field, type Position } from './field.ts';
import { solve, type Odds, type Solved } from './odds.ts';
import { Outlook, promiseOf } from './outlook.ts';
import { risksOf, ROUNDING } from './risks.ts';
import { forcedToss, tossStakes, tossesOf } from './tosses.ts';

export interface GuessAdvice extends Odds {
  /** A safe cell, or else the best guess. Null where there is none, or the odds are not known. */
  readonly best: number | null;
}

interface Candidate {
  readonly spot: number;
  /** Above 1 where some of the layouts that it dies on would be lost to a toss anyway. */
  readonly boost: number;
  score: number;
}

/** Cells much riskier than the safest are not looked into. */
const LEAST_RELATIVE_SAFETY = 0.81;
const MOST_CANDIDATES = 18;
const MOST_INTERIOR_CANDIDATES = 8;
/** How much of a cell's stake in tosses is taken off its risk. */
const TOSS_WEIGHT = 0.6;
/** The few cells this close to the best after one move are followed further. */
const CLOSE = 0.022;
const MOST_FOLLOWED = 4;
const LEAST_FOLLOWED_CHANCE = 0.1;
/** The far view's share of the score. It follows only some lines, so the near view still counts. */
const FAR_WEIGHT = 0.7;
/** In steps of the sweep, plus a share for the size of the board. */
const LOOKAHEAD_BUDGET = 1_200_000;
const TOSS_BUDGET = 300_000;

const byScore = (a: Candidate, b: Candidate): number =>
  Math.abs(a.score - b.score) < ROUNDING ? b.spot - a.spot : b.score - a.score;

/** Interior cells are equally safe; those with few unseen neighbours tell the most. */
function interiorCandidates(field: Field, stakes: Float64Array): number[] {
  const { state } = field;
  const interior = interiorOf(field);
  const unseen = state.map((as) => (as === UNKNOWN ? 2 : 0));
  for (const spot of interior) unseen[spot] = 4;
  const ranked = interior.map((spot) => {
    let rank = 100 - Math.round(Math.min(1, stakes[spot]) * 100);
    const steps = field.stepsAt(spot);
    for (let bit = 0; bit < 8; bit++) rank += unseen[spot + steps[bit]];
    return rank * state.length + spot;
  });
  const best = new Int32Array(ranked).sort().subarray(0, MOST_INTERIOR_CANDIDATES);
  return Array.from(best, (rank) => rank % state.length);
}

/** Of cells alike and far from every number, such as the free corners, one stands for all. */
function withoutTwins(
  field: Field,
  risks: Float64Array,
  sorted: readonly Candidate[],
): Candidate[] {
  const isRemote = (spot: number): boolean =>
    field
      .stepsAt(spot)
      .every((step) => field.state[spot + step] !== CLUE && risks[spot + step] === risks[spot]);
  return sorted.filter(({ spot, score }, i) => score !== sorted[i - 1]?.score || !isRemote(spot));
}

/** Follows the close ones further, and puts them in order ahead of the rest. */
function settleClose(ranked: readonly Candidate[], outlook: Outlook): Candidate[] {
  // Cells that tie are nearly always mirror images, so one stands for all.
  const close = ranked
    .filter(({ score }) => score > ranked[0].score - CLOSE)
    .filter(({ score }, i) => i === 0 || ranked[i - 1].score - score > ROUNDING)
    .slice(0, MOST_FOLLOWED);
  const followed: Candidate[] = [];
  for (const { spot, boost, score } of close.length > 1 ? close : []) {
    if (outlook.budget < 0) break;
    const near = score * (1 - FAR_WEIGHT);
    const floor = ((followed[0]?.score ?? 0) - near) / (boost * FAR_WEIGHT);
    const far = boost * outlook.worthOf(spot, LEAST_FOLLOWED_CHANCE, floor);
    // A view cut short by the budget cannot be compared with a whole one.
    if (outlook.budget > 0) followed.push({ spot, boost, score: near + far * FAR_WEIGHT });
    followed.sort(byScore);
  }
  return [...followed, ...ranked];
}

/** The spots worth a guess, the best first. */
function rankGuesses(
  field: Field,
  analysis: Analysis,
  risks: Float64Array,
  stakes: Float64Array,
): number[] {
  const interior = interiorCandidates(field, stakes);
  const all = [...analysis.groups.flatMap(({ spots }) => spots), ...interior]
    .filter((spot) => field.state[spot] === UNKNOWN)
    .map((spot): Candidate => {
      const safety = 1 - risks[spot];
      const boost = 1 + (TOSS_WEIGHT * Math.min(stakes[spot], risks[spot], safety)) / safety;
      return { spot, boost, score: boost * promiseOf(field, risks, spot) };
    });
  const safest = all.reduce((most, { spot }) => Math.max(most, 1 - risks[spot]), 0);
  const outlook = new Outlook({ field, risks }, analysis, interior, LOOKAHEAD_BUDGET);
  const ranked: Candidate[] = [];
  let best = 0;
  for (const { spot, boost } of withoutTwins(field, risks, all.sort(byScore))) {
    if (outlook.budget < 0 || (best > 0 && ranked.length >= MOST_CANDIDATES)) break;
    if (best > 0 && (1 - risks[spot]) * boost < safest * LEAST_RELATIVE_SAFETY) continue;
    const floor = Math.max(0, best - CLOSE) / boost;
    if (1 - risks[spot] <= floor) continue;
    const score = boost * outlook.worthOf(spot, Infinity, floor);
    ranked.push({ spot, boost, score });
    best = Math.max(best, score);
  }
  const guesses = best > 0 ? settleClose(ranked.sort(byScore), outlook) : all;
  return [...new Set(guesses.map(({ spot }) => spot))];
}

function bestGuess(field: Field, analysis: Analysis): number | undefined {
  const risks = risksOf(field, analysis);
  const count = Math.exp(analysis.logLayouts);
  if (count < MOST_LAYOUTS_IN_FULL) {
    const safestFirst = field.spotsThatAre(UNKNOWN).sort((a, b) => risks[a] - risks[b]);
    return searchEndgame(field, count, safestFirst) ?? safestFirst.at(0);
  }
  const tosses = tossesOf(field, analysis, risks, TOSS_BUDGET);
  const forced = forcedToss(tosses, risks);
  const ranked =
    forced === undefined
      ? rankGuesses(field, analysis, risks, tossStakes(field, tosses))
      : [forced];
  return searchEndgame(field, count, ranked) ?? ranked.at(0);
}

/** Changes the field, which it settles as far as the analysis allows. */
export function bestMove({ status, chances, field, analysis }: Solved): number | null {
  const safe = chances.indexOf(0);
  if (safe >= 0) return safe;
  if (status !== 'exact') return null;
  settleCertain(field, analysis);
  const spot = bestGuess(field, analysis);
  return spot === undefined ? null : field.cellOf(spot);
}

export function advise(position: Position): GuessAdvice {
  const solved = solve(position);
  return { status: solved.status, chances: solved.chances, best: bestMove(solved) };
}
