// What many reviews say together: how fast each pattern is read, what loses games.
import type { Weakness } from '#lib/coach/advice.ts';
import type { MoveGrade } from '#lib/coach/judge.ts';
import { READINGS, type Reading } from '#lib/coach/knowledge.ts';
import { spentBy, type Cause, type Spent } from '#lib/coach/time-split.ts';
import { winsOf, type ReviewedGame } from './reviewed.ts';
import { firstAndLatest, RECENT_GAMES } from './samples.ts';
import { meanOf } from '#lib/core/numbers.ts';
import { costsIn } from './norms.ts';

/** Milliseconds for one reading, or null where it was met too seldom to say. */
export interface ReadingTime {
  readonly reading: Reading;
  readonly count: number;
  readonly overall: number | null;
  readonly first: number | null;
  readonly latest: number | null;
}

export const LEAST_READINGS = 5;

function timed(games: readonly ReviewedGame[], reading: Reading): [number, number | null] {
  let [count, time] = [0, 0];
  for (const { insight } of games) {
    const met = insight.readings[reading];
    count += met?.[0] ?? 0;
    time += met?.[1] ?? 0;
  }
  return [count, count >= LEAST_READINGS ? time / count : null];
}

export function readingTimesOf(games: readonly ReviewedGame[]): ReadingTime[] {
  const ends = firstAndLatest(games);
  return READINGS.flatMap((reading) => {
    const [count, overall] = timed(games, reading);
    const [first, latest] = ends.map((end) => timed(end, reading)[1]);
    return count > 0 ? { reading, count, overall, first, latest } : [];
  });
}

/** The mean time of each cause in the latest wins, or in the latest games where none is won. */
export function recentSpending(games: readonly ReviewedGame[]): Spent {
  const wins = winsOf(games);
  const recent = (wins.length > 0 ? wins : games).slice(-RECENT_GAMES);
  return spentBy((cause) => meanOf(recent, (game) => costsIn(game)[cause]));
}

const CAUSE_OF: Partial<Record<Weakness, Cause>> = {
  looking: 'looking',
  pointer: 'pointer',
  empty: 'empty',
  dithering: 'guessing',
};

/** The cause of time that practice would shrink. A lost game is no part of the split. */
export const causeOf = (weakness: Weakness): Cause | undefined =>
  READINGS.some((reading) => reading === weakness) ? 'reading' : CAUSE_OF[weakness];

export type LossCause = Exclude<MoveGrade, 'safe'>;

/** How many games each kind of move lost, the most first. */
export function countLosses(games: readonly ReviewedGame[]): [cause: LossCause, count: number][] {
  const counts = new Map<LossCause, number>();
  for (const { game, insight } of games) {
    if (game.result !== 'lost') continue;
    const cause = !insight.loss || insight.loss === 'safe' ? 'ungraded' : insight.loss;
    counts.set(cause, (counts.get(cause) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}
