import { READINGS } from '#lib/coach/knowledge.ts';
import { isSquares } from '#lib/core/grid.ts';
import type { Spec } from '#lib/core/spec.ts';

/** What a sprint can train. Deciding a guess has puzzles instead, since a sprint needs none. */
export const SPRINT_FOCUSES = ['looking', 'pointer', 'empty', ...READINGS] as const;
export type SprintFocus = (typeof SPRINT_FOCUSES)[number];

/** The path of the drill for a focus, to be given to `resolve`. Without a board of squares, it is on the player's usual one. */
export function sprintLink(focus: SprintFocus | 'guessing', spec?: Spec): `/train/?${string}` {
  if (focus === 'guessing') return '/train/?theme=guessing';
  const board =
    spec && isSquares(spec) ? `&size=${spec.width}x${spec.height}&mines=${spec.mines}` : '';
  return `/train/?mode=sprint&focus=${focus}${board}`;
}
