import { on } from 'svelte/events';
import { fromPromise } from 'xstate';
import type { Insight } from '#lib/coach/insight.ts';
import { sumOf } from '#lib/core/numbers.ts';
import { reviewerMachine } from '#lib/machine/reviewer.ts';
import { readInsights } from '#lib/platform/storage/summaries.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { sortOut, type Reviews } from '#lib/progress/reviewed.ts';
import type { Summary } from '#lib/record/summary.ts';
import { useSession } from './session.svelte.ts';
import { useSnapshot } from './snapshot.svelte.ts';
import { useChild } from './tree.ts';

export interface Insights {
  /** Undefined until the cache has been read. */
  readonly reviews: Reviews | undefined;
  /** How many of `total` games have yet to be reviewed. */
  readonly waiting: number;
  readonly total: number;
  readonly hasFailed: boolean;
  /** Whether no more will come. */
  readonly isSettled: boolean;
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
 * worker for as long as the component shows, unless their boards have more than `mostCells` in all.
 * Call it while a component is set up.
 */
export function useInsights(games: () => readonly Summary[], mostCells = Infinity): Insights {
  const session = useSession();
  const actor = useChild('reviewer', browserReviewer);
  const snapshot = useSnapshot(actor);
  const { shown, waiting, total } = $derived(snapshot.current.context);
  const reviews = $derived(shown && sortOut(games(), shown));
  const isTooMuch = $derived(
    sumOf(reviews?.due ?? [], (game) => game.width * game.height) > mostCells,
  );
  const hasFailed = $derived(snapshot.current.matches({ work: 'failed' }));
  let isHidden = $state(false);

  $effect(() => {
    const look = (): void => void (isHidden = document.hidden);
    look();
    return on(document, 'visibilitychange', look);
  });

  // Behind another tab, a game may be under way there.
  const mustWait = $derived(isHidden || session.snapshot.matches({ playing: 'running' }));
  // Until the cache has been read, it is not known how much there is to do.
  const mayWork = $derived(reviews !== undefined && !isTooMuch && !mustWait);
  $effect(() => actor.send({ type: mayWork ? 'release' : 'hold' }));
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
      return hasFailed;
    },
    get isSettled() {
      const isDone = waiting.length === 0 && snapshot.current.context.games === games();
      return reviews !== undefined && (isDone || isTooMuch || hasFailed);
    },
    retry: () => actor.send({ type: 'retry' }),
  };
}
