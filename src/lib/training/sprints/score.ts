// What a sprint comes to, and a set as its tab keeps it across a reload.
import * as v from 'valibot';
import { MOVE_TYPES, type Board } from '#lib/core/board.ts';
import { sumOf } from '#lib/core/numbers.ts';
import { whole } from '#lib/formats/checks.ts';
import { isMove, NOTE_TYPES, type LogEntry } from '#lib/record/record.ts';
import { SPRINT_FOCUSES } from './link.ts';
import { pathLength, SPRINT, type Sprint } from './sprint.ts';

/** In milliseconds. A mine costs enough that guessing is slower than reading. */
export const COSTS = { mine: 5000, clicks: 500, path: 100 } as const;

/** `time` is the clock with the `penalty`, and `used` is of the budget. */
const SCORE = v.object({ time: whole(0), penalty: whole(0), mistakes: whole(0), used: whole(0) });
export type SprintScore = v.InferOutput<typeof SCORE>;

const SET = v.object({
  focus: v.picklist(SPRINT_FOCUSES),
  /** Whose times the norms are. */
  others: v.optional(v.picklist(['faster', 'better'])),
  sprints: v.array(SPRINT),
});
export type SprintSet = v.InferOutput<typeof SET>;

const RUN = v.object({
  set: SET,
  /** Null for one that was skipped. */
  scores: v.array(v.nullable(SCORE)),
  /** The log of the sprint under way. */
  played: v.array(
    v.union([
      v.object({ type: v.picklist(MOVE_TYPES), cell: whole(0), time: whole(0) }),
      v.object({ type: v.picklist(NOTE_TYPES), time: whole(0) }),
    ]),
  ),
});
export type SprintRun = v.InferOutput<typeof RUN>;

/** The stored run, if it is of the set that this address asks for. */
export const parseSprintRun = (stored: unknown, name: string): SprintRun | undefined =>
  v.is(v.object({ name: v.literal(name), run: RUN }), stored) &&
  stored.run.scores.length <= stored.run.set.sprints.length
    ? stored.run
    : undefined;

/** A move that sets off a mine is taken back, so each undo is a mistake. */
export function scoreSprint(
  sprint: Sprint,
  played: readonly LogEntry[],
  { exploded }: Board,
  clock: number,
): SprintScore {
  const { budget } = sprint;
  const moves = played.filter(isMove);
  const mistakes = played.filter(({ type }) => type === 'undo').length + Number(exploded);
  const used = budget?.of === 'path' ? pathLength(sprint, moves) : moves.length;
  const over = budget ? Math.max(0, used - budget.most) * COSTS[budget.of] : 0;
  const penalty = mistakes * COSTS.mine + over;
  return { time: clock + penalty, penalty, mistakes, used };
}

/** The milliseconds gained on a mark, over the cleared sprints that have it. */
export function gainOn(
  mark: 'first' | 'norm',
  sprints: readonly Sprint[],
  scores: SprintRun['scores'],
): number | undefined {
  const gains = scores.flatMap((score, index) => {
    const time = sprints[index][mark];
    return score && time !== undefined ? time - score.time : [];
  });
  return gains.length > 0 ? sumOf(gains, (gain) => gain) : undefined;
}
