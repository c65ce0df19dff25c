import { assign, emit, sendTo, setup, type ActorRefFrom } from 'xstate';
import { makePuzzleCode } from '#lib/training/puzzles/link.ts';
import type { Puzzle } from '#lib/training/puzzles/puzzle.ts';
import { themeOf } from '#lib/training/puzzles/question.ts';
import type { RushRun } from '#lib/training/rush-run.ts';
import { DOUBLE_PRESS_MS } from './aim.ts';
import { payload } from './helpers.ts';
import { puzzleMachine, type PuzzleNews } from './puzzle.ts';
import { timer } from './timer.ts';

export const RUSH_MS = 180_000;
/** Without an end to misses, clicking at random would pay. */
export const MOST_MISSES = 3;
const MISS_SHOWN_MS = 1500;

interface RushContext extends RushRun {
  /** When the clock would have stood at zero. */
  readonly zeroAt: number;
}

type RushEvent =
  | PuzzleNews
  | { type: 'start'; best: number }
  | { type: 'restore'; run: RushRun }
  | { type: 'hide' | 'resume' }
  | { type: 'tick'; at: number };

const start = {
  target: 'waiting',
  actions: [{ type: 'reset', params: payload }, 'startPuzzles'],
} as const;

const FRESH: RushContext = { score: 0, missed: [], bestBefore: 0, used: 0, zeroAt: 0 };

/** Three minutes of puzzles. The clock runs only while one is being asked. */
export const rushMachine = setup({
  types: {
    context: {} as RushContext,
    events: {} as RushEvent,
    emitted: {} as { type: 'ended' } | { type: 'scored'; score: number },
    /** `live`: the puzzle is on show. */
    tags: {} as 'live',
  },
  actors: { timer, puzzle: puzzleMachine },
  delays: { timeLeft: ({ context }) => RUSH_MS - context.used },
  guards: {
    isRight: (_, { isRight }: { isRight: boolean }) => isRight,
    isOut: ({ context }) => context.missed.length >= MOST_MISSES,
  },
  actions: {
    reset: assign((_, { best }: { best: number }) => ({ ...FRESH, bestBefore: best })),
    takeRun: assign((_, { run }: { run: RushRun }) => run),
    startClock: assign({ zeroAt: ({ context }) => performance.now() - context.used }),
    readClock: assign({
      used: ({ context }) => Math.min(RUSH_MS, performance.now() - context.zeroAt),
    }),
    addPoint: assign({ score: ({ context }) => context.score + 1 }),
    addMiss: assign(({ context }, { puzzle }: { puzzle: Puzzle }) => ({
      missed: [...context.missed, { theme: themeOf(puzzle), code: makePuzzleCode(puzzle) }],
    })),
    startPuzzles: sendTo('puzzle', { type: 'start', count: Infinity, hasOneTry: true }),
    nextPuzzle: sendTo('puzzle', { type: 'next' }),
    stopPuzzles: sendTo('puzzle', { type: 'stop' }),
    tellScored: emit(({ context: { score } }) => ({ type: 'scored' as const, score })),
    tellEnded: emit({ type: 'ended' }),
  },
}).createMachine({
  id: 'rush',
  context: FRESH,
  invoke: { id: 'puzzle', src: 'puzzle', input: ({ self }) => ({ listener: self }) },
  initial: 'ready',
  states: {
    ready: {
      on: { start, restore: { target: 'paused', actions: { type: 'takeRun', params: payload } } },
    },
    waiting: { tags: 'live', on: { 'puzzle.posed': 'asking', hide: 'paused' } },
    asking: {
      tags: 'live',
      entry: 'startClock',
      exit: 'readClock',
      invoke: { src: 'timer', input: ({ context: { zeroAt } }) => ({ zeroAt }) },
      after: { timeLeft: 'over' },
      on: {
        tick: { actions: 'readClock' },
        hide: 'paused',
        'puzzle.settled': [
          {
            guard: { type: 'isRight', params: payload },
            target: 'scored',
            actions: ['addPoint', 'tellScored'],
          },
          { target: 'missed', actions: { type: 'addMiss', params: payload } },
        ],
      },
    },
    // Long enough that the second half of a double press cannot answer the next puzzle.
    scored: {
      tags: 'live',
      after: { [DOUBLE_PRESS_MS]: { target: 'waiting', actions: 'nextPuzzle' } },
      on: { hide: 'paused' },
    },
    missed: {
      tags: 'live',
      after: {
        [MISS_SHOWN_MS]: [
          { guard: 'isOut', target: 'over' },
          { target: 'waiting', actions: 'nextPuzzle' },
        ],
      },
      on: { hide: 'paused' },
    },
    // It goes on with another puzzle, so that a pause gives no time to think.
    paused: {
      always: { guard: 'isOut', target: 'over' },
      on: { resume: { target: 'waiting', actions: 'startPuzzles' } },
    },
    over: {
      entry: ['stopPuzzles', 'tellEnded'],
      on: { start },
    },
  },
});

export type RushActor = ActorRefFrom<typeof rushMachine>;
