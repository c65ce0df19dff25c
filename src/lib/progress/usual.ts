import type { Summary } from '#lib/record/summary.ts';
import { historyOf } from './own-games.ts';
import { standingOf } from './standing.ts';
import { kindOf } from './statistics.ts';

const FEWEST_WINS = 3;

/** The typical time that Progress showed before this game. Too few wins give none. */
export function usualTime(
  own: readonly Summary[],
  game: Pick<Summary, 'id' | 'category'>,
): number | undefined {
  const wins = historyOf(own, kindOf(game)).filter(
    ({ id, result }) => result === 'won' && id !== game.id,
  );
  return wins.length >= FEWEST_WINS ? standingOf(wins)?.time : undefined;
}
