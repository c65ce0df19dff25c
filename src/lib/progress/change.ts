// Explains the change from the first wins to the latest. Medians do not add, so the parts explain
// the mean, and what is left between mean and median is a part of its own. Boards differ, so the
// first wins are scaled to the latest boards' 3BV before the causes are compared.
// It takes time to grow in proportion to 3BV and sees only wins, so a player who takes more risks
// can look faster.
import { CAUSES, type Cause } from '#lib/coach/time-split.ts';
import { costsIn } from './norms.ts';
import type { ReviewedGame } from './reviewed.ts';
import { firstAndLatest, LEAST_GAMES } from './samples.ts';
import { meanOf, median, rounded, roundedTo } from '#lib/core/numbers.ts';
import { dated } from './statistics.ts';

export interface Period {
  /** The dates of its first and last dated games, where it has any. */
  readonly from?: number;
  readonly to?: number;
  readonly median: number;
  readonly mean: number;
  /** Means, for one game. */
  readonly bv3: number;
  readonly clicks: number;
}

/** Times are milliseconds in whole tenths of a second, so that they add up as they are shown. */
export interface Change {
  /** The wins in each period. */
  readonly count: number;
  readonly first: Period;
  readonly latest: Period;
  /** What the latest boards would have added at the first pace. */
  readonly boards: number;
  /** The rest of the change in the mean. */
  readonly play: number;
  /** They add up to `play`, and those that did most for it come first. */
  readonly causes: readonly (readonly [cause: Cause, time: number])[];
  /** Another way to split `play`: the number of clicks for the same 3BV, and the time of each. */
  readonly byClicks: readonly [count: number, pace: number];
  /** Whether `play` is more than twice its standard error. */
  readonly isClear: boolean;
}

function periodOf(wins: readonly ReviewedGame[]): Period {
  const games = wins.map(({ game }) => game);
  return {
    from: dated(games).at(0)?.date,
    to: dated(games).at(-1)?.date,
    median: median(games.map(({ time }) => time)) ?? 0,
    mean: meanOf(games, ({ time }) => time),
    bv3: meanOf(games, ({ bv3 }) => bv3),
    clicks: meanOf(games, ({ clicks }) => clicks),
  };
}

/** The squared standard error of the mean time, once each board's 3BV is allowed for. */
const noiseOf = (wins: readonly ReviewedGame[], { mean, bv3 }: Period): number =>
  meanOf(wins, ({ game }) => (game.time - (mean * game.bv3) / bv3) ** 2) / (wins.length - 1);

const asShown = (period: Period): Period => ({
  ...period,
  median: rounded(period.median),
  mean: rounded(period.mean),
});

export const LEAST_WINS_TO_COMPARE = LEAST_GAMES * 2;

/** For wins of one kind, oldest first. Undefined where they are too few to tell. */
export function compareWins(wins: readonly ReviewedGame[]): Change | undefined {
  if (wins.length < LEAST_WINS_TO_COMPARE) return undefined;
  const [before, after] = firstAndLatest(wins);
  const [first, latest] = [periodOf(before), periodOf(after)];
  const scale = latest.bv3 / first.bv3;
  const exactPlay = latest.mean - first.mean * scale;
  const [boards, play] = roundedTo(rounded(latest.mean) - rounded(first.mean), [
    first.mean * (scale - 1),
    exactPlay,
  ]);
  const spent = (games: readonly ReviewedGame[], cause: Cause): number =>
    meanOf(games, (one) => costsIn(one)[cause]);
  const times = roundedTo(
    play,
    CAUSES.map((cause) => spent(after, cause) - spent(before, cause) * scale),
  );
  const ofCount = ((latest.clicks - first.clicks * scale) * first.mean) / first.clicks;
  const [count, pace] = roundedTo(play, [ofCount, exactPlay - ofCount]);
  const noise = Math.sqrt(noiseOf(before, first) * scale ** 2 + noiseOf(after, latest));
  return {
    count: before.length,
    first: asShown(first),
    latest: asShown(latest),
    boards,
    play,
    causes: CAUSES.map((cause, at) => [cause, times[at]] as const).sort(
      (a, b) => (a[1] - b[1]) * (play > 0 ? -1 : 1),
    ),
    byClicks: [count, pace],
    isClear: Math.abs(exactPlay) > 2 * noise,
  };
}
