import { assign, emit, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { Argument } from '#lib/coach/argument.ts';
import {
  attemptOf,
  isAnswer,
  isAttempt,
  liftsWrongFlag,
  withoutFlag,
  type Puzzle,
} from '#lib/coach/puzzle.ts';
import type { Move } from '#lib/core/board.ts';
import type { Position } from '#lib/solver/field.ts';
import { output, payload } from './params.ts';
import { unprovided } from './unprovided.ts';

export interface ProofRequest {
  readonly position: Position;
  readonly cell: number;
}

interface PuzzleContext {
  /** This puzzle's place in the series, from 0, and the series' length. */
  readonly number: number;
  readonly count: number;
  readonly puzzle: Puzzle | undefined;
  readonly attempt: Move | undefined;
  /** Why the right answer is right. A guess and a chord have no proof. */
  readonly proof: Argument | null;
}

type PuzzleEvent =
  | { type: 'start'; count: number }
  | { type: 'answer'; move: Move }
  | { type: 'show' | 'next' | 'retry' | 'stop' };

interface Answering {
  readonly move: Move;
}

/** A guard that puts one of the puzzle's own questions to the move. */
const judging =
  (test: (puzzle: Puzzle, move: Move) => boolean) =>
  ({ context: { puzzle } }: { context: PuzzleContext }, { move }: Answering): boolean =>
    puzzle !== undefined && test(puzzle, attemptOf(puzzle, move));

/** A series of puzzles, for a lesson or a review's drill. `findPuzzle` decides which. */
export const puzzleMachine = setup({
  types: {
    context: {} as PuzzleContext,
    events: {} as PuzzleEvent,
    emitted: {} as { type: 'posed'; number: number } | { type: 'solved' },
    /** `failed`: the worker could not be asked, and `retry` asks again. */
    tags: {} as 'failed',
  },
  actors: {
    findPuzzle: unprovided<Puzzle, { number: number }>('findPuzzle'),
    findProof: unprovided<Argument | null, ProofRequest>('findProof'),
  },
  guards: {
    isAnswer: judging(isAnswer),
    isAttempt: judging(isAttempt),
    liftsWrongFlag: judging(liftsWrongFlag),
    isLast: ({ context }) => context.number + 1 >= context.count,
  },
  actions: {
    startSeries: assign((_, { count }: { count: number }) => ({ count, number: 0 })),
    advance: assign({ number: ({ context }) => context.number + 1 }),
    forget: assign({ puzzle: undefined, attempt: undefined, proof: null }),
    keepPuzzle: assign((_, puzzle: Puzzle) => ({ puzzle })),
    keepAttempt: assign(({ context: { puzzle } }, { move }: Answering) => ({
      attempt: puzzle && attemptOf(puzzle, move),
    })),
    liftFlag: assign(({ context: { puzzle } }, { move }: Answering) => ({
      puzzle: puzzle && withoutFlag(puzzle, move.cell),
    })),
    keepProof: assign((_, proof: Argument | null) => ({ proof })),
    tellPosed: emit(({ context }) => ({ type: 'posed' as const, number: context.number })),
    tellSolved: emit({ type: 'solved' }),
  },
}).createMachine({
  id: 'puzzle',
  context: { number: 0, count: 0, puzzle: undefined, attempt: undefined, proof: null },
  initial: 'off',
  on: {
    start: { target: '.loading', actions: { type: 'startSeries', params: payload } },
    stop: '.off',
  },
  states: {
    off: { entry: 'forget' },
    loading: {
      entry: 'forget',
      invoke: {
        src: 'findPuzzle',
        input: ({ context: { number } }) => ({ number }),
        onDone: { target: 'posed', actions: [{ type: 'keepPuzzle', params: output }, 'tellPosed'] },
        onError: 'failed',
      },
    },
    failed: { tags: 'failed', on: { retry: 'loading' } },
    posed: {
      initial: 'open',
      on: {
        next: [
          { guard: 'isLast', target: 'off' },
          { target: 'loading', actions: 'advance' },
        ],
      },
      states: {
        open: {
          initial: 'asking',
          on: {
            answer: [
              {
                guard: { type: 'isAnswer', params: payload },
                target: 'right',
                actions: [{ type: 'keepAttempt', params: payload }, 'tellSolved'],
              },
              {
                guard: { type: 'liftsWrongFlag', params: payload },
                actions: { type: 'liftFlag', params: payload },
              },
              {
                guard: { type: 'isAttempt', params: payload },
                target: '.wrong',
                actions: { type: 'keepAttempt', params: payload },
              },
            ],
          },
          states: {
            asking: { on: { show: 'shown' } },
            wrong: { on: { show: 'shown' } },
            shown: {},
          },
        },
        right: {
          initial: 'proving',
          states: {
            proving: {
              invoke: {
                src: 'findProof',
                input: ({ context }) => proofRequestOf(context),
                onDone: { target: 'proved', actions: { type: 'keepProof', params: output } },
                onError: 'failed',
              },
            },
            proved: {},
            failed: { tags: 'failed', on: { retry: 'proving' } },
          },
        },
      },
    },
  },
});

function proofRequestOf({ puzzle, attempt }: PuzzleContext): ProofRequest {
  if (!puzzle || !attempt) throw new Error('Only an answered puzzle has a proof.');
  return { position: puzzle.board, cell: attempt.cell };
}

export type PuzzleActor = ActorRefFrom<typeof puzzleMachine>;
export type PuzzleSnapshot = SnapshotFrom<typeof puzzleMachine>;
