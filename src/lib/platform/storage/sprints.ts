// Runs in the worker, which reads the games itself and sends the page only the sprints.
import type { Insight } from '#lib/coach/insight.ts';
import type { Spec } from '#lib/core/spec.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { recentWins } from '#lib/progress/gaps.ts';
import { profileOf } from '#lib/progress/norms.ts';
import { sortOut, type ReviewedGame } from '#lib/progress/reviewed.ts';
import { normOf, othersFor } from '#lib/progress/sprint-norm.ts';
import type { GameRecord } from '#lib/record/record.ts';
import type { Summary } from '#lib/record/summary.ts';
import type { SprintFocus } from '#lib/training/sprints/link.ts';
import type { SprintSet } from '#lib/training/sprints/score.ts';
import { sprintsFor } from '#lib/training/sprints/set.ts';
import { database } from './database.ts';
import { reviewStored } from './reviewing.ts';

export interface SprintRequest {
  readonly spec: Spec;
  readonly focus: SprintFocus;
  readonly seed: string;
  /** The games that advice on this board rests on. */
  readonly games: readonly Summary[];
  /** Those of their insights that have been made. */
  readonly cached: readonly Insight[];
}

async function reviewsOf({ games, cached }: SprintRequest): Promise<readonly ReviewedGame[]> {
  const ids = sortOut(games, cached).due.map(({ id }) => id);
  // Where storage fails there is no norm, and the sprints are still worth having.
  const made = ids.length > 0 ? await reviewStored(ids).catch(() => []) : [];
  return sortOut(games, [...cached, ...made]).reviewed;
}

async function recordOf({ id }: Summary): Promise<GameRecord[]> {
  try {
    return [parseRecord((await (await database()).get('games', id))?.record)];
  } catch {
    // One game that is gone or past reading must not hold up the rest.
    return [];
  }
}

export async function cutSprints(request: SprintRequest): Promise<SprintSet> {
  const { spec, focus, seed, games } = request;
  const reviews = await reviewsOf(request);
  const wins = recentWins(reviews);
  const unaided = games.filter(({ hinted }) => !hinted);
  const sprints = sprintsFor({
    spec,
    focus,
    seed,
    records: (await Promise.all(unaided.map(recordOf))).flat(),
    pace: wins.length > 0 ? profileOf(wins).pace : undefined,
    usesFlags: !wins.at(-1)?.game.noFlags,
  });
  const [others, profile] = othersFor(wins) ?? [];
  return {
    focus,
    others,
    sprints: sprints.map((sprint) => ({ ...sprint, norm: profile && normOf(sprint, profile) })),
  };
}
