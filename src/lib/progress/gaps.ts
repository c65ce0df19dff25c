// The one piece of advice that a run of games gives. A weakness is where players a little faster gain most.
import { READINGS, type Reading } from '#lib/coach/knowledge.ts';
import { CAUSES, type Cause } from '#lib/coach/time-split.ts';
import { meanOf } from '#lib/core/numbers.ts';
import { presetOf } from '#lib/core/spec.ts';
import table from './norms.json' with { type: 'json' };
import { costsIn, profileAt, profileOf, timesMet, type Norm, type Profile } from './norms.ts';
import type { ReviewedGame } from './reviewed.ts';
import { RECENT_GAMES } from './samples.ts';

export type Norms = Partial<Record<string, Norm>>;

export const NORMS: Norms = table.norms;
/** The first reading comes after this many games. */
export const FIRST_READING = 3;
const FASTER_BY = 1.2;
/** Players who are faster by less than this have nothing to show. */
const LEAST_LEAD = 1.08;
/** Less would read as 0.0 s. */
const LEAST_GAP_MS = 50;

/** In milliseconds a game, on boards of the player's mean 3BV. */
export interface Gap {
  readonly cause: Cause;
  readonly own: number;
  readonly other: number;
  readonly gap: number;
}

/** `own` and `other` are milliseconds each time, and `gap` milliseconds a game. */
export interface SlowPattern extends Omit<Gap, 'cause'> {
  readonly reading: Reading;
}

/** Faster players, or else the player's own better games, by why the norms do not apply. */
export type Basis = 'faster' | 'otherBoard' | 'noPath' | 'tooFast';

export interface Comparison {
  readonly basis: Basis;
  readonly wins: number;
  /** What the others spend. */
  readonly theirs: Profile;
  /** By how many milliseconds a game the others lead. */
  readonly lead: number;
  /** The largest first. Without a pointer path there is none for the pointer. */
  readonly gaps: readonly Gap[];
  readonly weakness: Gap;
  /** A second cause that these games cannot tell from the first. */
  readonly rival: Gap | undefined;
  /** Where the reading gap is widest. */
  readonly pattern: SlowPattern | undefined;
}

/** What to practise: a cause, or where that is reading, the pattern. */
export type Focus = Exclude<Cause, 'reading' | 'opening'> | Reading;

export const LOSS_REASONS = ['mistake', 'needless', 'poorer', 'forced'] as const;
export type LossReason = (typeof LOSS_REASONS)[number];

export type Advice =
  | { readonly kind: 'early'; readonly missing: number }
  | {
      readonly kind: 'losses';
      readonly reason: LossReason;
      readonly count: number;
      readonly losses: number;
    }
  | { readonly kind: 'steady' }
  | { readonly kind: 'speed'; readonly focus: Focus; readonly comparison: Comparison };

/** The latest unaided wins that were played in one way, since a hand cannot be compared with a mouse. */
export function recentWins(games: readonly ReviewedGame[]): ReviewedGame[] {
  const wins = games.filter(
    ({ game }) => game.result === 'won' && !game.hinted && game.bv3 > 0 && game.time > 0,
  );
  const hasPath = wins.at(-1)?.insight.hasPath;
  const [alike, others] = [true, false].map((isAlike) =>
    wins.filter(({ insight }) => (insight.hasPath === hasPath) === isAlike),
  );
  return (alike.length >= FIRST_READING || alike.length >= others.length ? alike : others).slice(
    -RECENT_GAMES,
  );
}

/** The norm for games like this one, if there is one. */
export const normFor = ({ game }: ReviewedGame, norms = NORMS): Norm | undefined =>
  game.ruleSet === 'tuanzi' ? undefined : norms[presetOf(game) ?? ''];

export function yardstick(
  wins: readonly ReviewedGame[],
  own: Profile,
  norms: Norms,
): [Basis, Profile] {
  const norm = normFor(wins[0], norms);
  const { hasPath } = wins[0].insight;
  if (norm && hasPath) {
    // The lines are never followed beyond the players that they were fitted to.
    const [fastest, slowest] = norm.paces;
    const pace = Math.min(slowest, Math.max(fastest, own.pace / FASTER_BY));
    if (own.pace >= pace * LEAST_LEAD) return ['faster', profileAt(norm, pace)];
  }
  const paceOf = ({ game }: ReviewedGame): number => game.time / game.bv3;
  const better = wins
    .toSorted((a, b) => paceOf(a) - paceOf(b))
    .slice(0, Math.ceil(wins.length / 3));
  return [!norm ? 'otherBoard' : hasPath ? 'tooFast' : 'noPath', profileOf(better)];
}

/** Whether the two gaps differ by less than the standard error of their difference. */
function areClose(wins: readonly ReviewedGame[], first: Gap, second: Gap, bv3: number): boolean {
  const differences = wins.map(
    (win) => ((costsIn(win)[first.cause] - costsIn(win)[second.cause]) * bv3) / win.game.bv3,
  );
  const mean = meanOf(differences, (value) => value);
  const error = Math.sqrt(meanOf(differences, (value) => (value - mean) ** 2) / (wins.length - 1));
  return second.gap >= LEAST_GAP_MS && first.gap - second.gap < error;
}

function slowestPattern(
  wins: readonly ReviewedGame[],
  mine: Profile,
  theirs: Profile,
): SlowPattern | undefined {
  const patterns = READINGS.filter((reading) => reading !== 'single').flatMap((reading) => {
    const [own, other] = [mine.readings[reading], theirs.readings[reading]];
    if (own === undefined || other === undefined || own <= other) return [];
    return { reading, own, other, gap: ((own - other) * timesMet(wins, reading)) / wins.length };
  });
  return patterns.filter(({ gap }) => gap >= LEAST_GAP_MS).sort((a, b) => b.gap - a.gap)[0];
}

/** `games` are of one size and rules, in order of play. Too few wins give nothing. */
export function compare(games: readonly ReviewedGame[], norms = NORMS): Comparison | undefined {
  const wins = recentWins(games);
  return wins.length < FIRST_READING ? undefined : compareWins(wins, norms);
}

/** One win beside faster players, where the norms apply to it. */
export function compareOne(win: ReviewedGame): Comparison | undefined {
  const comparison = recentWins([win]).length > 0 ? compareWins([win], NORMS) : undefined;
  return comparison?.basis === 'faster' ? comparison : undefined;
}

function compareWins(wins: readonly ReviewedGame[], norms: Norms): Comparison {
  const mine = profileOf(wins);
  const [basis, theirs] = yardstick(wins, mine, norms);
  const bv3 = meanOf(wins, ({ game }) => game.bv3);
  const gaps = CAUSES.filter((cause) => cause !== 'pointer' || wins[0].insight.hasPath)
    .map((cause) => {
      const [own, other] = [mine, theirs].map(({ costs }) => Math.round(costs[cause] * bv3));
      return { cause, own, other, gap: own - other };
    })
    .sort((a, b) => b.gap - a.gap);
  // Finding an opening is luck, which no practice mends.
  const [weakness, second] = gaps.filter(({ cause }) => cause !== 'opening');
  return {
    basis,
    wins: wins.length,
    theirs,
    lead: Math.round((mine.pace - theirs.pace) * bv3),
    gaps,
    weakness,
    rival: areClose(wins, weakness, second, bv3) ? second : undefined,
    pattern: slowestPattern(wins, mine, theirs),
  };
}

export const isReading = (focus: string): focus is Reading =>
  READINGS.some((reading) => reading === focus);

export function focusOf({ weakness: { cause }, pattern }: Comparison): Focus {
  return cause === 'reading' || cause === 'opening' ? (pattern?.reading ?? 'single') : cause;
}

/** For a player who mostly loses: the commonest reason that they could have helped, if it is common. */
function whyLost(games: readonly ReviewedGame[], hasWins: boolean): Advice | undefined {
  const recent = games.slice(-RECENT_GAMES);
  const losses = recent.filter(({ game }) => game.result === 'lost');
  if (recent.length < FIRST_READING || losses.length * 2 <= recent.length) return undefined;
  const counted = LOSS_REASONS.map((reason) => ({
    kind: 'losses' as const,
    reason,
    count: losses.filter(({ insight }) => insight.loss === reason).length,
    losses: losses.length,
  })).sort((a, b) => b.count - a.count);
  // Bad luck is worth a word only while there is no speed to speak of.
  return counted.find(
    ({ reason, count }) => count * 3 >= losses.length && (reason !== 'forced' || !hasWins),
  );
}

/** `games` are finished, of one size and rules, and in order of play. */
export function adviceFor(games: readonly ReviewedGame[], norms = NORMS): Advice {
  const comparison = compare(games, norms);
  const lost = whyLost(games, comparison !== undefined);
  if (lost) return lost;
  if (!comparison) return { kind: 'early', missing: FIRST_READING - recentWins(games).length };
  if (comparison.weakness.gap < LEAST_GAP_MS) return { kind: 'steady' };
  return { kind: 'speed', focus: focusOf(comparison), comparison };
}
