// The score of two friends who share nothing but links. A round is counted by whoever plays it
// second, in counts that only that side raises. So two copies merge by taking the larger of each,
// and links may cross, come late or be opened twice.
import type { RaceOutcome } from './race.ts';

export interface Match {
  /** Chosen by whoever answers first, so each friend who gets one link has a match of their own. */
  readonly match: number;
  /** Whose copy this is: 0 or 1. */
  readonly side: number;
  /** The rounds that each side won, of those that side 0 counted and then of those that side 1 did. */
  readonly wins: readonly number[];
}

export type MatchScore = readonly [mine: number, theirs: number];

const MATCH_IDS = 600_000_000;

export const newMatch = (): Match => ({
  match: crypto.getRandomValues(new Uint32Array(1))[0] % MATCH_IDS,
  side: 0,
  wins: [0, 0, 0, 0],
});

export const otherSideOf = (copy: Match): Match => ({ ...copy, side: 1 - copy.side });

/** `copy` with all that `known` holds of its match. The earliest says whose side this is. */
export function merged(known: readonly Match[], copy: Match): Match {
  const copies = [...known.filter(({ match }) => match === copy.match), copy];
  const wins = copy.wins.map((_, at) => Math.max(...copies.map((one) => one.wins[at])));
  return { match: copy.match, side: copies[0].side, wins };
}

export function withRound(copy: Match, standing: RaceOutcome): Match {
  if (standing === 'drawn') return copy;
  const winner = standing === 'won' ? copy.side : 1 - copy.side;
  const at = copy.side * 2 + winner;
  return { ...copy, wins: copy.wins.with(at, copy.wins[at] + 1) };
}

export const matchScore = ({ side, wins }: Match): MatchScore => [
  wins[side] + wins[2 + side],
  wins[1 - side] + wins[3 - side],
];
