import { assign, emit, enqueueActions, sendTo, setup, type ActorRefFrom } from 'xstate';
import type { ReviewedMove } from '#lib/coach/moves.ts';
import { isQuickToReview } from '#lib/coach/review-size.ts';
import type { Review } from '#lib/coach/review.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { missedMoves } from '#lib/training/puzzles/drill.ts';
import { output, payload, unprovided } from './helpers.ts';
import { playbackMachine, type PlaybackEvent } from './playback.ts';
import { puzzleMachine, type PuzzleNews } from './puzzle.ts';

/** Explanations wait for the scrubber to rest, or they would flicker past. */
export const REST_MS = 150;

interface ReviewWork {
  readonly record: GameRecord;
  readonly onProgress: (share: number) => void;
}

interface ReplayContext {
  readonly record: GameRecord;
  readonly review: Review | undefined;
  readonly progress: number;
  /** The moves that the drill asks again. */
  readonly missed: readonly ReviewedMove[];
  /** The moments, as counts of the log, that the player is stepping through. */
  readonly tour: readonly number[];
}

interface Touring {
  readonly moments: readonly number[];
  /** Where the playback stands. */
  readonly count: number;
}

type ReplayEvent =
  | PlaybackEvent
  | PuzzleNews
  | ({ type: 'tour' } & Touring)
  | { type: 'progress'; share: number }
  | { type: 'review' | 'retry' | 'drill' | 'switchPath' };

const steering = [{ type: 'steer', params: payload }, 'tellSteered'] as const;
const watch = { target: '.watching', actions: steering } as const;

/** A replay's page: its playback, the coach's review of it, and the drill of its missed moves. */
export const replayMachine = setup({
  types: {
    context: {} as ReplayContext,
    input: {} as { record: GameRecord },
    events: {} as ReplayEvent,
    /** The player has taken the playback somewhere else. */
    emitted: {} as { type: 'steered' },
  },
  actors: {
    playback: playbackMachine,
    drill: puzzleMachine,
    reviewGame: unprovided<Review, ReviewWork>('reviewGame'),
  },
  delays: { rest: REST_MS },
  guards: {
    isQuick: ({ context }) => isQuickToReview(context.record),
    hasMissed: ({ context }) => context.missed.length > 0,
  },
  actions: {
    steer: sendTo('playback', (_, event: PlaybackEvent) => event),
    tellSteered: emit({ type: 'steered' }),
    // The same moments again lead to the next of them, and others to their first.
    goOnTour: enqueueActions(({ context, enqueue }, { moments, count }: Touring) => {
      const isSame = String(moments) === String(context.tour);
      const place = isSame ? (moments.indexOf(count) + 1) % moments.length : 0;
      enqueue.assign({ tour: moments });
      enqueue.raise({ type: 'jump', count: moments[place] });
    }),
    startDrill: sendTo('drill', ({ context }) => ({ type: 'start', count: context.missed.length })),
    stopDrill: sendTo('drill', { type: 'stop' }),
    showMissed: sendTo('playback', ({ context }, { number }: { number: number }) => ({
      type: 'jump',
      count: context.missed[number].index,
    })),
    showProgress: assign((_, { share }: { share: number }) => ({ progress: share })),
    keepReview: assign((_, review: Review) => ({ review, missed: missedMoves(review.moves) })),
  },
}).createMachine({
  id: 'replay',
  context: ({ input: { record } }) => ({
    record,
    review: undefined,
    progress: 0,
    missed: [],
    tour: [],
  }),
  invoke: [
    { id: 'playback', src: 'playback', input: ({ context: { record } }) => ({ record }) },
    { id: 'drill', src: 'drill', input: ({ self }) => ({ listener: self }) },
  ],
  type: 'parallel',
  states: {
    mode: {
      initial: 'watching',
      on: {
        toggle: watch,
        step: watch,
        jump: watch,
        speed: watch,
        seek: { target: '.scrubbing', actions: steering },
        tour: { actions: { type: 'goOnTour', params: payload } },
        drill: { guard: 'hasMissed', target: '.drilling' },
      },
      states: {
        watching: {},
        scrubbing: { after: { rest: 'watching' } },
        drilling: {
          entry: 'startDrill',
          exit: 'stopDrill',
          on: {
            // A second press must not start it again.
            drill: {},
            'puzzle.posed': { actions: { type: 'showMissed', params: payload } },
            'puzzle.ended': 'watching',
          },
        },
      },
    },
    review: {
      initial: 'offered',
      states: {
        offered: { always: { guard: 'isQuick', target: 'working' }, on: { review: 'working' } },
        working: {
          entry: { type: 'showProgress', params: { share: 0 } },
          invoke: {
            src: 'reviewGame',
            input: ({ context: { record }, self }) => ({
              record,
              onProgress: (share: number) => self.send({ type: 'progress', share }),
            }),
            onDone: { target: 'done', actions: { type: 'keepReview', params: output } },
            onError: 'failed',
          },
          on: { progress: { actions: { type: 'showProgress', params: payload } } },
        },
        done: {},
        failed: { on: { retry: 'working' } },
      },
    },
    path: {
      initial: 'hidden',
      states: {
        hidden: { on: { switchPath: 'shown' } },
        shown: { on: { switchPath: 'hidden' } },
      },
    },
  },
});

export type ReplayActor = ActorRefFrom<typeof replayMachine>;
