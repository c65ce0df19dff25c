// A rush that is under way, as its tab keeps it across a reload.
import * as v from 'valibot';
import { whole } from '#lib/formats/checks.ts';
import { PUZZLE_THEMES } from './puzzles/themes.ts';

const RUN = v.object({
  score: whole(0),
  /** Each with its code, as in a link. */
  missed: v.array(v.object({ theme: v.picklist(PUZZLE_THEMES), code: v.string() })),
  /** The best score as this rush began. */
  bestBefore: whole(0),
  /** The milliseconds used so far. */
  used: v.pipe(v.number(), v.minValue(0)),
});

export type RushRun = v.InferOutput<typeof RUN>;

export const parseRushRun = (stored: unknown): RushRun | undefined =>
  v.is(RUN, stored) ? stored : undefined;
