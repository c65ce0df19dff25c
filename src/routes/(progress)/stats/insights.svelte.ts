import { on } from 'svelte/events';
import { fromPromise } from 'xstate';
import type { Insight } from '#lib/coach/insight.ts';
import { reviewerMachine } from '#lib/machine/reviewer.ts';
import { readInsights } from '#lib/platform/storage/summaries.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { sortOut, type Reviews } from '#lib/progress/reviewed.ts';
import type { Summary } from '#lib/record/summary.ts';
import { useSession } from '#lib/app/session.svelte.ts';
import { useSnapshot } from '#lib/app/snapshot.svelte.ts';
import { useChild } from '#lib/app/tree.ts';

export interface Insights {
  /** Undefined until the cache has been read. */
  readonly reviews: Reviews | undefined;
  /** How many of `total` games have yet to be reviewed. */
  readonly waiting: number;
  readonly total: number;
  readonly hasFailed: boolean;
  retry(): void;
}

const browserReviewer = reviewerMachine.provide({
  actors: {
    readCache: fromPromise((): Promise<readonly Insight[]> => readInsights()),
    reviewBatch: fromPromise(({ input, signal }): Promise<readonly Insight[]> =>
      ask('insights', input, { signal }),
    ),
  },
});

/**
 * The insights of these finished games, oldest first. Those that the cache lacks are made in the
 * worker for as long as the component shows. Call it while a component is set up.
 */
export function useInsights(games: () => readonly Summary[]): Insights {
  const session = useSession();
  const actor = useChild('reviewer', browserReviewer);
  const snapshot = useSnapshot(actor);
  const { shown, waiting, total } = $derived(snapshot.current.context);
  const reviews = $derived(shown && sortOut(games(), shown));
  let isHidden = $state(false);

  $effect(() => {
    const look = (): void => void (isHidden = document.hidden);
    look();
    return on(document, 'visibilitychange', look);
  });

  // Behind another tab, a game may be under way there.
  const mustWait = $derived(isHidden || session.snapshot.matches({ playing: 'running' }));
  $effect(() => actor.send({ type: mustWait ? 'hold' : 'release' }));
  $effect(() => actor.send({ type: 'want', games: games() }));

  return {
    get reviews() {
      return reviews;
    },
    get waiting() {
      return waiting.length;
    },
    get total() {
      return total;
    },
    get hasFailed() {
      return snapshot.current.matches({ work: 'failed' });
    },
    retry: () => actor.send({ type: 'retry' }),
  };
}
