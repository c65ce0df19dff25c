import type { Weakness } from '#lib/coach/advice.ts';
import { DRILLS } from '#lib/training/puzzles/themes.ts';

/** Where a weakness is practised. `game` is the id of the game in which it showed. */
export function drillPath(weakness: Weakness, game?: string): `/train/?${string}` {
  const drill = DRILLS[weakness];
  const own = game === undefined ? 'mode=practise' : `game=${encodeURIComponent(game)}`;
  return `/train/?${drill === 'mistakes' ? own : `theme=${drill}`}`;
}
