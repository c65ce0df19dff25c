import { bv3PerSecond, efficiency } from '#lib/record/metrics.ts';
import { competesForBest, type Summary } from '#lib/record/summary.ts';

/** The measures in which more is better. */
export const RATES = { speed: bv3PerSecond, efficiency } as const;
export type Rate = keyof typeof RATES;

/** Among games of one kind. Claimed wins compete with each other, and never with games played here. */
export const competesInKind = (game: Summary): boolean =>
  game.origin === 'import' ? game.result === 'won' && !game.hinted : competesForBest(game);

/** The win with the highest rate, among games of one kind. A tie goes to the earlier game. */
export function recordGame(games: readonly Summary[], rate: Rate): Summary | undefined {
  let best: Summary | undefined;
  let highest = 0;
  for (const game of games) {
    const value = competesInKind(game) ? RATES[rate](game) : null;
    if (value === null || value < highest) continue;
    if (!best || value > highest || game.date < best.date) [best, highest] = [game, value];
  }
  return best;
}
