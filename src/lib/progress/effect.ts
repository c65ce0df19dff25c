// Whether a weakness cost less in real games after its drill was practised.
import type { Weakness } from '#lib/coach/advice.ts';
import { DRILLS } from '#lib/training/puzzles/themes.ts';
import { entriesOf, type TrainingEntry } from '#lib/training/log.ts';
import { endOf } from '#lib/record/summary.ts';
import type { ReviewedGame } from './reviewed.ts';
import { LEAST_GAMES, RECENT_GAMES } from './samples.ts';
import { meanOf } from '#lib/core/numbers.ts';
import { LEAST_ANSWERS } from '#lib/training/rating.ts';

export interface Effect {
  readonly weakness: Weakness;
  /** Those that were solved. */
  readonly puzzles: number;
  /** When the first few of them had been done. */
  readonly since: number;
  /** Milliseconds a game. `after` is undefined while `missing` more games are needed to tell. */
  readonly before: number;
  readonly after: number | undefined;
  readonly missing: number;
  /** Whether the difference is more than twice its standard error. */
  readonly isClear: boolean;
}

/** A weakness that cost less than this was none. */
const LEAST_STAKE_MS = 200;

function meanAndError(times: readonly number[]): [mean: number, squaredError: number] {
  const mean = meanOf(times, (time) => time);
  return [mean, meanOf(times, (time) => (time - mean) ** 2) / (times.length - 1)];
}

/** The costliest weakness first. `games` are in order of play. */
export function practiceEffects(
  games: readonly ReviewedGame[],
  log: readonly TrainingEntry[],
): Effect[] {
  const [answers, repeats] = [
    entriesOf(log, 'answer').filter(({ isRight }) => isRight),
    entriesOf(log, 'repeat').filter(({ isRight }) => isRight),
  ];
  return (Object.keys(DRILLS) as Weakness[])
    .flatMap((weakness) => {
      const drill = DRILLS[weakness];
      const done = drill === 'mistakes' ? repeats : answers.filter(({ theme }) => theme === drill);
      if (done.length < LEAST_ANSWERS) return [];
      const since = done[LEAST_ANSWERS - 1].date;
      const costs = (isAfter: boolean): number[] =>
        games
          .filter(({ game }) => (isAfter ? game.date > since : endOf(game) <= since))
          .slice(-RECENT_GAMES)
          .map(({ insight }) => insight.stakes[weakness] ?? 0);
      const [earlier, later] = [costs(false), costs(true)];
      const [[before, errorBefore], [after, errorAfter]] = [earlier, later].map(meanAndError);
      if (earlier.length < LEAST_GAMES || before < LEAST_STAKE_MS) return [];
      const missing = Math.max(0, LEAST_GAMES - later.length);
      const isClear =
        missing === 0 && Math.abs(after - before) > 2 * Math.sqrt(errorBefore + errorAfter);
      return {
        weakness,
        puzzles: done.length,
        since,
        before,
        after: missing > 0 ? undefined : after,
        missing,
        isClear,
      };
    })
    .sort((a, b) => b.before - a.before);
}
