import { assign, emit, setup } from 'xstate';
import type { Insight } from '#lib/coach/insight.ts';
import { output, payload, unprovided } from './helpers.ts';

/** About half a second of Expert games: all that is lost when the work is stopped. */
export const BATCH_GAMES = 20;

interface ReviewerContext {
  /** The ids still to review, in order. */
  readonly waiting: readonly string[];
  readonly total: number;
}

type ReviewerEvent =
  { type: 'want'; ids: readonly string[] } | { type: 'hold' | 'release' | 'retry' };

/** Has stored games reviewed a batch at a time, except while it is held for play. */
export const reviewerMachine = setup({
  types: {
    context: {} as ReviewerContext,
    events: {} as ReviewerEvent,
    emitted: {} as { type: 'reviewed'; insights: readonly Insight[] },
  },
  actors: { reviewBatch: unprovided<readonly Insight[], readonly string[]>('reviewBatch') },
  guards: { hasWork: ({ context }) => context.waiting.length > 0 },
  actions: {
    keepWanted: assign((_, { ids }: { ids: readonly string[] }) => ({
      waiting: ids,
      total: ids.length,
    })),
    dropBatch: assign({ waiting: ({ context }) => context.waiting.slice(BATCH_GAMES) }),
    tell: emit((_, insights: readonly Insight[]) => ({ type: 'reviewed' as const, insights })),
  },
}).createMachine({
  id: 'reviewer',
  context: { waiting: [], total: 0 },
  initial: 'idle',
  on: {
    want: { target: '.idle', actions: { type: 'keepWanted', params: payload } },
    hold: '.held',
  },
  states: {
    idle: { always: { guard: 'hasWork', target: 'working' } },
    working: {
      invoke: {
        src: 'reviewBatch',
        input: ({ context }) => context.waiting.slice(0, BATCH_GAMES),
        onDone: { target: 'idle', actions: ['dropBatch', { type: 'tell', params: output }] },
        onError: 'failed',
      },
    },
    held: {
      on: { want: { actions: { type: 'keepWanted', params: payload } }, release: 'idle' },
    },
    failed: { on: { retry: 'idle' } },
  },
});
