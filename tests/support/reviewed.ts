import { INSIGHT_VERSION } from '#lib/coach/insight.ts';
import { spentBy } from '#lib/coach/time-split.ts';

/** An Expert win with its insight, whose time is the sum of `spent`. */
export function reviewedGame(index, spent, game = {}, insight = {}) {
  const time = Object.values(spent).reduce((sum, part) => sum + part, 0);
  const { bv3 = 100, clicks = 200 } = game;
  const id = `game-${index}`;
  const board = { width: 30, height: 16, mines: 99, category: 'expert', bv3, solvedBv3: bv3 };
  const date = Date.UTC(2024, 0, 10 + index);
  return {
    game: { id, date, time, clicks, ...board, origin: 'random', result: 'won', ...game },
    insight: {
      id,
      clicks,
      version: INSIGHT_VERSION,
      spent: spentBy((cause) => spent[cause] ?? 0),
      readings: {},
      ...insight,
    },
  };
}

export const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));
