import { median } from '#lib/core/numbers.ts';
import { competesForBest, endOf, type Summary } from '#lib/record/summary.ts';

const RECENT_WINS = 10;
const FEWEST_WINS = 3;

/** The median of the latest clean wins before a game, on its board and rules. Too few give none. */
export function usualTime(
  games: readonly Summary[],
  { id, category }: Pick<Summary, 'id' | 'category'>,
): number | undefined {
  const times = games
    .filter((game) => game.category === category && game.id !== id && competesForBest(game))
    .sort((a, b) => endOf(a) - endOf(b))
    .slice(-RECENT_WINS)
    .map(({ time }) => time);
  return (times.length >= FEWEST_WINS ? median(times) : null) ?? undefined;
}
