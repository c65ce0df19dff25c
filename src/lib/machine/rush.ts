import { assign, emit, setup } from 'xstate';
import { DOUBLE_PRESS_MS } from './aim.ts';
import { payload } from './helpers.ts';
import { timer } from './timer.ts';

export const RUSH_MS = 180_000;
/** Without an end to misses, clicking at random would pay. */
export const MOST_MISSES = 3;
const MISS_SHOWN_MS = 1500;

interface RushContext {
  readonly score: number;
  readonly misses: number;
  /** The time used so far, and when the clock would have stood at zero. */
  readonly used: number;
  readonly zeroAt: number;
}

type RushEvent =
  | { type: 'start' | 'posed' | 'hide' | 'resume' }
  | { type: 'settled'; isRight: boolean }
  | { type: 'tick'; at: number };

const FRESH: RushContext = { score: 0, misses: 0, used: 0, zeroAt: 0 };

/** Three minutes of puzzles. The clock runs only while one is being asked. */
export const rushMachine = setup({
  types: {
    context: {} as RushContext,
    events: {} as RushEvent,
    emitted: {} as { type: 'began' | 'wanted' | 'ended' } | { type: 'scored'; score: number },
    /** `live`: the puzzle is on show. */
    tags: {} as 'live',
  },
  actors: { timer },
  delays: { timeLeft: ({ context }) => RUSH_MS - context.used },
  guards: {
    isRight: (_, { isRight }: { isRight: boolean }) => isRight,
    isOut: ({ context }) => context.misses >= MOST_MISSES,
  },
  actions: {
    reset: assign(FRESH),
    startClock: assign({ zeroAt: ({ context }) => performance.now() - context.used }),
    readClock: assign({
      used: ({ context }) => Math.min(RUSH_MS, performance.now() - context.zeroAt),
    }),
    addPoint: assign({ score: ({ context }) => context.score + 1 }),
    addMiss: assign({ misses: ({ context }) => context.misses + 1 }),
    tellBegan: emit({ type: 'began' }),
    tellScored: emit(({ context: { score } }) => ({ type: 'scored' as const, score })),
    wantNext: emit({ type: 'wanted' }),
    tellEnded: emit({ type: 'ended' }),
  },
}).createMachine({
  id: 'rush',
  context: FRESH,
  initial: 'ready',
  states: {
    ready: { on: { start: { target: 'waiting', actions: 'tellBegan' } } },
    waiting: { tags: 'live', on: { posed: 'asking', hide: 'paused' } },
    asking: {
      tags: 'live',
      entry: 'startClock',
      exit: 'readClock',
      invoke: { src: 'timer', input: ({ context: { zeroAt } }) => ({ zeroAt }) },
      after: { timeLeft: 'over' },
      on: {
        tick: { actions: 'readClock' },
        hide: 'paused',
        settled: [
          {
            guard: { type: 'isRight', params: payload },
            target: 'scored',
            actions: ['addPoint', 'tellScored'],
          },
          { target: 'missed', actions: 'addMiss' },
        ],
      },
    },
    // Long enough that the second half of a double press cannot answer the next puzzle.
    scored: {
      tags: 'live',
      after: { [DOUBLE_PRESS_MS]: { target: 'waiting', actions: 'wantNext' } },
      on: { hide: 'paused' },
    },
    missed: {
      tags: 'live',
      after: {
        [MISS_SHOWN_MS]: [
          { guard: 'isOut', target: 'over' },
          { target: 'waiting', actions: 'wantNext' },
        ],
      },
      on: { hide: [{ guard: 'isOut', target: 'over' }, { target: 'paused' }] },
    },
    // It goes on with another puzzle, so that a pause gives no time to think.
    paused: { on: { resume: { target: 'waiting', actions: 'tellBegan' } } },
    over: {
      entry: 'tellEnded',
      on: { start: { target: 'waiting', actions: ['reset', 'tellBegan'] } },
    },
  },
});
