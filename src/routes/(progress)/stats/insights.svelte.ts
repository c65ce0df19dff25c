import { useActorRef } from '@xstate/svelte';
import { untrack } from 'svelte';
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
  const actor = useActorRef(browserReviewer);
  const snapshot = useSnapshot(actor);
  const { waiting, total } = $derived(snapshot.current.context);
  let shown: readonly Insight[] | undefined = $state.raw();
  let isHidden = $state(false);
  const isRead = $derived(shown !== undefined);
  const reviews = $derived(shown && sortOut(games(), shown));
  const unshown: Insight[] = [];

  function show(): void {
    if (unshown.length === 0) return;
    shown = [...(shown ?? []), ...unshown.splice(0)];
  }

  actor.on('reviewed', ({ insights }) => {
    unshown.push(...insights);
    const { context } = actor.getSnapshot();
    const done = context.total - context.waiting.length;
    // Each time the count doubles, so that the page is seldom redrawn under its reader.
    if (context.waiting.length === 0 || unshown.length * 2 >= done) show();
  });

  $effect(() => {
    // Where storage fails the list of games says so, and the reviewer offers a retry.
    void readInsights()
      .catch(() => [])
      .then((stored) => (shown = stored));
    const look = (): void => void (isHidden = document.hidden);
    look();
    return on(document, 'visibilitychange', look);
  });

  // Behind another tab, a game may be under way there.
  const mustWait = $derived(isHidden || session.snapshot.matches({ playing: 'running' }));
  $effect(() => actor.send({ type: mustWait ? 'hold' : 'release' }));

  $effect(() => {
    void [games(), isRead];
    untrack(() => {
      show();
      // The latest first, since the advice comes from them.
      actor.send({ type: 'want', ids: reviews?.due.map(({ id }) => id).reverse() ?? [] });
    });
  });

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
      return snapshot.current.matches('failed');
    },
    retry: () => actor.send({ type: 'retry' }),
  };
}
