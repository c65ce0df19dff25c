import type { Weakness } from '#lib/coach/advice.ts';
import { isSquares } from '#lib/core/grid.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { DRILLS } from '#lib/training/puzzles/themes.ts';

/** Where a weakness that showed in a game is practised. Only mistakes on squares become puzzles. */
export function drillPath(weakness: Weakness, game: GameRecord): `/train/?${string}` | undefined {
  const drill = DRILLS[weakness];
  if (drill !== 'mistakes') return `/train/?theme=${drill}`;
  return isSquares(game) ? `/train/?game=${encodeURIComponent(game.id)}` : undefined;
}
