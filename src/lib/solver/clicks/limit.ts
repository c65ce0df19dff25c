import { cellCount, type Size } from '#lib/core/grid.ts';
import { refuse, type Problem } from '#lib/core/problem.ts';

const MOST_CELLS = 10_000;

/** Why the fewest clicks are not sought on a board of this size, if they are not. */
export const sizeProblem = ({ width, height }: Size): Problem | undefined =>
  cellCount({ width, height }) > MOST_CELLS
    ? { code: 'tooLargeToSearch', width, height, most: MOST_CELLS }
    : undefined;

export function checkSearchable(size: Size): void {
  const problem = sizeProblem(size);
  if (problem) refuse(problem);
}
