// Looks ahead from a guess: at each number that it could show, at the safe cells that this would
// free, and at the guess after that. Likely lines are followed further than unlikely ones, and a
// position at the end of a line is judged by a formula whose weights were fitted to Expert games.
import { analyse, type Analysis } from './analysis.ts';
import { BIT_COUNT, CLUE, Field, MINED, SAFE, UNKNOWN } from './field.ts';
import { chanceOfBlank, isDead, risksOf } from './risks.ts';

/** What a position offers to whoever moves next. Dead cells are left out. */
interface Offer {
  /** The likeliest to be blank comes first. */
  readonly safe: readonly number[];
  /** The chance that none of the safe cells is blank. */
  readonly noBlank: number;
  /** The cells by a number that are worth a guess. */
  readonly guesses: readonly number[];
  readonly lowestRisk: number;
  readonly secondRisk: number;
  /** Counts the cells of low risk, each for more the safer it is. */
  readonly choice: number;
  /** The sum of the cells' variances, which falls as the board is understood. */
  readonly doubt: number;
}

/** As a share of the chance of winning from a position with plenty of safe cells. */
const COST = {
  stuck: 0.115,
  lowestRisk: 0.63,
  secondRisk: 0.21,
  fewSafe: 0.077,
  fallback: 0.23,
  doubt: 0.024,
  choice: -0.017,
};
const LOW_RISK = 0.2;
const MOST_CHOICE = 4;
const HIGHEST_GUESS_RISK = 0.3;
/** With more safe cells than this, play is taken to go on. */
const MOST_SAFE_FOLLOWED = 3;
const GUESSES_FOLLOWED = 2;
/** Lines less likely than this are not looked at. */
const NEGLIGIBLE = 0.006;

/** Ranks guesses without looking ahead. */
export const promiseOf = (field: Field, risks: Float64Array, spot: number): number =>
  (1 - risks[spot]) * (1 + 0.15 * chanceOfBlank(field, risks, spot));

function offerOf(field: Field, { groups, interiorChance }: Analysis, risks: Float64Array): Offer {
  const { state } = field;
  const safe: number[] = [];
  const guesses: number[] = [];
  let [lowestRisk, secondRisk, choice, doubt, interior] = [0.5, 0.5, 0, 0, field.unknown];
  const note = (risk: number): void => {
    secondRisk = Math.min(secondRisk, Math.max(lowestRisk, risk));
    lowestRisk = Math.min(lowestRisk, risk);
  };
  for (let spot = state.indexOf(SAFE); spot >= 0; spot = state.indexOf(SAFE, spot + 1))
    if (!isDead(field, risks, spot)) safe.push(spot);
  for (const { chance, spots } of groups) {
    interior -= spots.length;
    doubt += spots.length * chance * (1 - chance);
    if (chance > secondRisk && chance > HIGHEST_GUESS_RISK) continue;
    for (const spot of spots) {
      if (isDead(field, risks, spot)) continue;
      (chance === 0 ? safe : guesses).push(spot);
      if (chance === 0) continue;
      note(chance);
      choice += Math.max(0, 1 - chance / LOW_RISK);
    }
  }
  for (let i = 0; i < Math.min(interior, 2); i++) note(interiorChance);
  if (interior > 0) doubt += interior * interiorChance * (1 - interiorChance);
  let [noBlank, likeliest] = [1, 0];
  for (let i = 0; i < safe.length; i++) {
    const blank = chanceOfBlank(field, risks, safe[i]);
    noBlank *= 1 - blank;
    if (blank > likeliest) [likeliest, safe[0], safe[i]] = [blank, safe[i], safe[0]];
  }
  return { safe, noBlank, guesses, lowestRisk, secondRisk, choice, doubt };
}

function costOf({ safe, noBlank, lowestRisk, secondRisk, choice }: Offer): number {
  const moving =
    safe.length === 0
      ? COST.stuck + COST.lowestRisk * lowestRisk + COST.secondRisk * secondRisk
      : COST.fewSafe / safe.length + COST.fallback * noBlank * lowestRisk;
  return moving + (COST.choice * Math.min(choice, MOST_CHOICE)) / (1 + safe.length);
}

interface Ply {
  readonly field: Field;
  readonly risks: Float64Array;
}

export class Outlook {
  /** In steps of the sweep, plus a share for the size of the board. */
  budget: number;
  readonly #analysis: Analysis;
  /** The position in hand, and then room for each move ahead. */
  readonly #plies: Ply[];
  readonly #interior: readonly number[];
  readonly #doubt: number;
  #leastFollowed = Infinity;

  /** `interior`: the cells away from all numbers that a later guess may take, the best first. */
  constructor(root: Ply, analysis: Analysis, interior: readonly number[], budget: number) {
    this.budget = budget;
    this.#analysis = analysis;
    this.#plies = [root];
    this.#interior = interior;
    this.#doubt = root.field
      .spotsThatAre(UNKNOWN)
      .reduce((sum, spot) => sum + root.risks[spot] * (1 - root.risks[spot]), 0);
  }

  /**
   * The chance of winning after opening the spot, against 1 for a safe move that keeps play going.
   * Lines at least as likely as `leastFollowed` are played on. It is 0 for a cell that can show
   * only one number, and may be too low once it cannot reach `floor`.
   */
  worthOf(spot: number, leastFollowed: number, floor = 0): number {
    this.#leastFollowed = leastFollowed;
    const safety = 1 - this.#plies[0].risks[spot];
    return this.#opening(0, this.#analysis, spot, 1 / safety, floor);
  }

  /** `reach` is the chance of the line so far. */
  #opening(depth: number, analysis: Analysis, spot: number, reach: number, floor: number): number {
    const { field, risks } = this.#plies[depth];
    const trial = (this.#plies[depth + 1] ??= {
      field: new Field(field.spec),
      risks: new Float64Array(risks.length),
    }).field;
    const fewest = BIT_COUNT[field.maskAround(spot, MINED)];
    const most = fewest + BIT_COUNT[field.maskAround(spot, UNKNOWN)];
    const safety = field.state[spot] === SAFE ? 1 : 1 - risks[spot];
    const leastBudget = analysis.steps * 2 + risks.length;
    let [worth, seen, numbers] = [0, 0, 0];
    for (let number = fewest; number <= most; number++) {
      if (worth + safety - seen <= floor) return worth;
      trial.copy(field).open(spot, number);
      trial.applySingles();
      const next = analyse(trial, undefined, Math.max(this.budget, leastBudget));
      this.budget -= next.steps + risks.length;
      if (next.status !== 'exact') continue;
      const chance = Math.exp(next.logLayouts - analysis.logLayouts);
      worth += chance * this.#standing(depth + 1, next, reach * chance);
      seen += chance;
      numbers++;
      if ((safety - seen) * reach < NEGLIGIBLE)
        return depth === 0 && numbers === 1 ? 0 : (worth * safety) / seen;
    }
    return worth;
  }

  #standing(depth: number, analysis: Analysis, reach: number): number {
    const { field, risks } = this.#plies[depth];
    const offer = offerOf(field, analysis, risksOf(field, analysis, risks));
    const { safe, doubt } = offer;
    const insight = COST.doubt * (this.#doubt - doubt);
    const isInteriorSafe = analysis.interiorChance === 0 && offer.lowestRisk === 0;
    if (field.unknown === field.minesLeft || isInteriorSafe) return 1 + insight;
    const branches = safe.length || GUESSES_FOLLOWED;
    const isFollowed = reach >= this.#leastFollowed * branches && this.budget > 0;
    if (!isFollowed || safe.length > MOST_SAFE_FOLLOWED) return 1 + insight - costOf(offer);
    if (safe.length > 0) return this.#opening(depth, analysis, safe[0], reach, 0);
    let best = 0;
    for (const spot of this.#nextGuesses(field, risks, offer))
      best = Math.max(best, this.#opening(depth, analysis, spot, reach / branches, best));
    return best || 1 + insight - costOf(offer);
  }

  #nextGuesses(field: Field, risks: Float64Array, { guesses }: Offer): number[] {
    const apart = this.#interior.find(
      (spot) => field.state[spot] === UNKNOWN && field.maskAround(spot, CLUE) === 0,
    );
    return (apart === undefined ? guesses : [...guesses, apart])
      .map((spot) => ({ spot, promise: promiseOf(field, risks, spot) }))
      .sort((a, b) => b.promise - a.promise)
      .slice(0, GUESSES_FOLLOWED)
      .map(({ spot }) => spot);
  }
}
