// Deals at random until a board needs just its step's idea, so it is drawn evenly from all that do.
import { applyMove, makeBoard } from '#lib/core/board.ts';
import { block, cellCount } from '#lib/core/grid.ts';
import { layMines, type Layout } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { specOf, type Spec } from '#lib/core/spec.ts';
import type { Setup } from '#lib/record/record.ts';
import { Pupil } from '#lib/solver/ideas.ts';
import { BOARDS, type BoardName } from './steps.ts';

const RULES = makeRules('classic', { noGuess: true });
/** Far more than any step takes. */
const MOST_TRIES = 200_000;
/** The first click leaves at least this share of the safe cells for the player to find. */
const LEAST_LEFT = 0.45;

function leavesEnough(spec: Spec, layout: Layout, start: number): boolean {
  const board = makeBoard(spec, layout);
  const { safeLeft } = board;
  applyMove(board, { type: 'reveal', cell: start }, RULES);
  return board.safeLeft >= safeLeft * LEAST_LEFT;
}

export function courseSetup({ step, seed }: { step: BoardName; seed: string }): Setup {
  const { idea, times } = BOARDS[step];
  const spec = specOf(BOARDS[step]);
  const random = seededRandom(seed);
  const pupil = new Pupil(spec, idea);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const start = random(cellCount(spec));
    const layout = layMines(spec, random, block(spec, start));
    const needed = pupil.play(layout, start)?.filter((used) => used === idea);
    if (needed && needed.length >= times && leavesEnough(spec, layout, start))
      return { ...spec, rules: RULES, origin: { kind: 'course', step }, layout, start };
  }
  throw new Error(`No board was found for the step ${step}.`);
}
