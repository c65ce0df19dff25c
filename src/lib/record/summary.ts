import type { Outcome } from '#lib/core/board.ts';
import { seededRandom } from '#lib/core/random.ts';
import { ruleSetOf, type FairMode, type RuleSet } from '#lib/core/rules.ts';
import { specOf, type Spec } from '#lib/core/spec.ts';
import { measure, type Metrics } from './metrics.ts';
import { aidsOf, ORIGINS, type Aid, type Origin, type Rival } from './origins.ts';
import { categoryOf, isHinted, isMove, type GameRecord } from './record.ts';
import { replay } from './replay.ts';

/** Raise it whenever `summarise` or `competesForBest` would answer differently for a stored game. */
export const SUMMARY_VERSION = 7;

/** What lists and charts need of a game. Summaries are a cache: records can rebuild them. */
export interface Summary extends Spec, Metrics {
  /** The first release wrote none. */
  readonly version: number;
  readonly id: string;
  readonly date: number;
  readonly ruleSet: RuleSet;
  readonly opening: boolean;
  readonly noGuess: boolean;
  readonly guesses?: FairMode;
  readonly flagChords?: true;
  readonly category: string;
  readonly origin: Origin['kind'];
  readonly result: Outcome | 'unfinished';
  readonly hinted: boolean;
  readonly noFlags: boolean;
  /** Present where the game has one move and no more. */
  readonly isOneClick?: true;
  /** The date of a daily board. */
  readonly day?: string;
  /** Present where a daily board was played after its own day. */
  readonly isLate?: true;
  /** The result that a challenge set out to beat. */
  readonly rival?: Rival;
  /** A hash of the mines, by which a second game on one board is known. */
  readonly board?: number;
  /** The name in an imported game. */
  readonly player?: string;
  readonly aids?: readonly Aid[];
  readonly isUndated?: true;
  /** An older release imported it, and left out what its file says of modes and date. */
  readonly needsRereading?: true;
}

/** The game under way asks for the same one at every save. */
let hashed: { width: number; layout: string; hash: number } | undefined;

function hashOf(width: number, layout: string): number {
  if (hashed?.width !== width || hashed.layout !== layout)
    hashed = { width, layout, hash: seededRandom(`${width} ${layout}`)(2 ** 30) };
  return hashed.hash;
}

export const needsRereading = ({ origin, original }: GameRecord): boolean =>
  origin.kind === 'import' && !origin.aids && original !== undefined;

/** A game under way is saved every second, so it is not replayed, and has no metrics yet. */
export const summariseUnfinished = (record: GameRecord): Summary => ({
  version: SUMMARY_VERSION,
  id: record.id,
  date: record.date,
  ...specOf(record),
  ruleSet: ruleSetOf(record.rules),
  opening: record.rules.firstClick === 'opening',
  noGuess: record.rules.noGuess,
  ...(record.rules.guesses && { guesses: record.rules.guesses }),
  ...(record.rules.flagChords && { flagChords: true }),
  category: categoryOf(record, record.rules),
  origin: record.origin.kind,
  result: 'unfinished',
  hinted: isHinted(record.log),
  noFlags: false,
  ...(record.log.findIndex(isMove) === record.log.findLastIndex(isMove) && { isOneClick: true }),
  ...('day' in record.origin && { day: record.origin.day }),
  ...('isLate' in record.origin && { isLate: true }),
  ...('rival' in record.origin && { rival: record.origin.rival }),
  ...(record.layout !== null && { board: hashOf(record.width, record.layout) }),
  ...('player' in record.origin && { player: record.origin.player }),
  ...(aidsOf(record.origin).length > 0 && { aids: aidsOf(record.origin) }),
  ...('isUndated' in record.origin && { isUndated: true }),
  ...(needsRereading(record) && { needsRereading: true }),
  time: record.time,
  bv3: 0,
  solvedBv3: 0,
  clicks: 0,
});

export function summarise(record: GameRecord): Summary {
  const { board, outcome, placedFlag } = replay(record);
  const summary = summariseUnfinished(record);
  if (!outcome) return summary;
  const metrics = measure(board, record.log, record.time);
  return { ...summary, ...metrics, result: outcome, noFlags: !placedFlag };
}

export const competesForBest = ({ result, origin, hinted }: Summary): boolean =>
  result === 'won' && ORIGINS[origin].setsBest && !hinted;

/** Games are in order of play when they are in order of this. */
export const endOf = ({ date, time }: Summary): number => date + time;

/** The stored games with those that storage has not taken. A finished one is never replaced. */
export function withLoose(
  stored: readonly Summary[],
  loose: readonly Summary[],
): readonly Summary[] {
  if (loose.length === 0) return stored;
  const games = new Map(stored.map((game) => [game.id, game]));
  for (const game of loose) {
    if ((games.get(game.id)?.result ?? 'unfinished') === 'unfinished') games.set(game.id, game);
  }
  return [...games.values()];
}
