// A set of puzzles that is under way, as its tab keeps it across a reload.
import * as v from 'valibot';
import { whole } from '#lib/formats/checks.ts';

export const SET_SIZE = 5;

const RUN = v.object({
  /** What its address asked for. */
  name: v.string(),
  count: whole(1, SET_SIZE),
  outcomes: v.array(v.boolean()),
  ratingBefore: whole(0),
});

export type SetRun = v.InferOutput<typeof RUN>;

/** The stored run, if it is of this set and has a puzzle left. */
export const parseSetRun = (stored: unknown, name: string): SetRun | undefined =>
  v.is(RUN, stored) && stored.name === name && stored.outcomes.length < stored.count
    ? stored
    : undefined;
