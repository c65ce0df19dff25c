import { assign, setup, type NonReducibleUnknown } from 'xstate';
import type { Insight } from '#lib/coach/insight.ts';
import { sortOut } from '#lib/progress/reviewed.ts';
import type { Summary } from '#lib/record/summary.ts';
import { output, payload, unprovided } from './helpers.ts';

/** About half a second of Expert games: all that is lost when the work is stopped. */
export const BATCH_GAMES = 20;

interface ReviewerContext {
  readonly games: readonly Summary[];
  /** What the page draws. Undefined until the cache has been read. */
  readonly shown: readonly Insight[] | undefined;
  readonly unshown: readonly Insight[];
  /** The ids still to review, in order. */
  readonly waiting: readonly string[];
  readonly total: number;
}

type ReviewerEvent =
  { type: 'want'; games: readonly Summary[] } | { type: 'hold' | 'release' | 'retry' };

const keepGames = { type: 'keepGames', params: payload } as const;

/** Finds the insights of games: in the cache, or else a batch at a time, unless it is held for play. */
export const reviewerMachine = setup({
  types: { context: {} as ReviewerContext, events: {} as ReviewerEvent },
  actors: {
    readCache: unprovided<readonly Insight[], NonReducibleUnknown>('readCache'),
    reviewBatch: unprovided<readonly Insight[], readonly string[]>('reviewBatch'),
  },
  guards: {
    hasWork: ({ context }) => context.waiting.length > 0,
    // Each time the count doubles, so that the page is seldom redrawn under its reader.
    isWorthShowing: ({ context: { unshown, waiting, total } }) =>
      unshown.length > 0 && (waiting.length === 0 || unshown.length * 2 >= total - waiting.length),
  },
  actions: {
    keepGames: assign((_, { games }: { games: readonly Summary[] }) => ({ games })),
    keepCached: assign((_, shown: readonly Insight[]) => ({ shown })),
    keepBatch: assign(({ context: { unshown, waiting } }, insights: readonly Insight[]) => ({
      unshown: [...unshown, ...insights],
      waiting: waiting.slice(BATCH_GAMES),
    })),
    show: assign(({ context: { shown = [], unshown } }) =>
      unshown.length > 0 ? { shown: [...shown, ...unshown], unshown: [] } : {},
    ),
    // The latest first, since the advice comes from them.
    plan: assign(({ context: { games, shown = [] } }) => {
      const { due } = sortOut(games, shown);
      return { waiting: due.map(({ id }) => id).reverse(), total: due.length };
    }),
  },
}).createMachine({
  id: 'reviewer',
  context: { games: [], shown: undefined, unshown: [], waiting: [], total: 0 },
  type: 'parallel',
  states: {
    cache: {
      initial: 'unread',
      states: {
        unread: { on: { want: { target: 'reading', actions: keepGames } } },
        reading: {
          invoke: {
            src: 'readCache',
            onDone: { target: 'read', actions: { type: 'keepCached', params: output } },
            // The list of games reports the failure, and the first batch offers a retry.
            onError: { target: 'read', actions: { type: 'keepCached', params: [] } },
          },
          on: { want: { actions: keepGames } },
        },
        read: {
          entry: 'plan',
          always: { guard: 'isWorthShowing', actions: 'show' },
          on: { want: { actions: [keepGames, 'show', 'plan'] } },
        },
      },
    },
    work: {
      initial: 'idle',
      on: { hold: '.held' },
      states: {
        idle: { always: { guard: 'hasWork', target: 'working' } },
        working: {
          invoke: {
            src: 'reviewBatch',
            input: ({ context }) => context.waiting.slice(0, BATCH_GAMES),
            onDone: { target: 'idle', actions: { type: 'keepBatch', params: output } },
            onError: 'failed',
          },
          on: { want: 'idle' },
        },
        held: { on: { release: 'idle' } },
        failed: { on: { retry: 'idle', want: 'idle' } },
      },
    },
  },
});
