import {
  assign,
  enqueueActions,
  setup,
  type ActorRefFrom,
  type AnyActorRef,
  type SnapshotFrom,
} from 'xstate';
import type { Argument } from '#lib/coach/argument.ts';
import {
  attemptOf,
  isAnswer,
  isHarmless,
  isNote,
  liftsWrongFlag,
  withoutFlag,
  type Puzzle,
} from '#lib/training/puzzles/puzzle.ts';
import type { Move } from '#lib/core/board.ts';
import type { Position } from '#lib/solver/field.ts';
import { output, payload, unprovided } from './helpers.ts';

export interface ProofRequest {
  readonly position: Position;
  readonly cell: number;
}

/** What a machine that invokes this one hears from it. */
export type PuzzleNews =
  | { type: 'puzzle.posed'; number: number }
  | { type: 'puzzle.settled'; isRight: boolean; puzzle: Puzzle }
  | { type: 'puzzle.ended' };

interface PuzzleContext {
  readonly listener: AnyActorRef | undefined;
  /** This puzzle's place in the series, from 0, and the series' length. */
  readonly number: number;
  readonly count: number;
  /** Whether each settled puzzle of the series was right. They outlast its end. */
  readonly outcomes: readonly boolean[];
  /** In a race a miss closes the puzzle. Elsewhere the player may try on. */
  readonly hasOneTry: boolean;
  /** The move that is asked for now, and how many were answered before it. */
  readonly puzzle: Puzzle | undefined;
  readonly played: number;
  /** Flags that the player has placed to think with. */
  readonly notes: readonly number[];
  readonly attempt: Move | undefined;
  /** What the attempt's cell provably is. A guess and a chord have no proof. */
  readonly proof: Argument | null;
  readonly posedAt: number;
  /** Undefined until a miss, a look at the answer or the last right move settles it. */
  readonly result: PuzzleResult | undefined;
}

export interface PuzzleResult {
  /** Every move was right at the first try, and unaided. */
  readonly isRight: boolean;
  /** Milliseconds a move. */
  readonly time: number;
}

interface Series {
  readonly count: number;
  readonly hasOneTry?: boolean;
  /** Those so far, for a series that is taken up again. */
  readonly outcomes?: readonly boolean[];
}

type PuzzleEvent =
  | ({ type: 'start' } & Series)
  | { type: 'answer'; move: Move }
  | { type: 'show' | 'next' | 'retry' | 'stop' };

interface Answering {
  readonly move: Move;
}

type MoveTest = (puzzle: Puzzle, move: Move) => boolean;
type Guard = (args: { context: PuzzleContext }, params: Answering) => boolean;

const ofMove =
  (test: MoveTest): Guard =>
  ({ context: { puzzle } }, { move }) =>
    puzzle !== undefined && test(puzzle, move);

const ofAttempt =
  (test: MoveTest): Guard =>
  ({ context: { puzzle, notes } }, { move }) => {
    const attempt = puzzle && attemptOf(puzzle, notes, move);
    return puzzle !== undefined && attempt !== undefined && test(puzzle, attempt);
  };

const UNANSWERED = { notes: [], attempt: undefined, proof: null };
const NO_PUZZLE = { ...UNANSWERED, puzzle: undefined, played: 0, posedAt: 0, result: undefined };

const keepAttempt = { type: 'keepAttempt', params: payload } as const;
const miss = { type: 'settle', params: { isRight: false } } as const;

/** A right answer and a wrong one each get their proof. */
const PROVING = {
  proving: {
    tags: 'proving',
    invoke: {
      src: 'findProof',
      input: ({ context }: { context: PuzzleContext }) => proofRequestOf(context),
      onDone: { target: 'proved', actions: { type: 'keepProof', params: output } },
      onError: 'failed',
    },
  },
  proved: {},
  failed: { tags: 'failed', on: { retry: 'proving' } },
} as const;

/** A series of puzzles: rated ones, a rush, a lesson or a review's drill. `findPuzzle` decides which. */
export const puzzleMachine = setup({
  types: {
    context: {} as PuzzleContext,
    input: {} as { listener: AnyActorRef } | undefined,
    events: {} as PuzzleEvent,
    /** `settled` comes once for each puzzle. */
    emitted: {} as { type: 'posed'; number: number } | ({ type: 'settled' } & PuzzleResult),
    /** `failed`: the worker could not be asked, and `retry` asks again. */
    tags: {} as 'failed' | 'proving',
  },
  actors: {
    findPuzzle: unprovided<Puzzle, { number: number }>('findPuzzle'),
    findProof: unprovided<Argument | null, ProofRequest>('findProof'),
  },
  guards: {
    leadsOn: ofAttempt((puzzle, move) => isAnswer(puzzle, move) && puzzle.next !== undefined),
    isAnswer: ofAttempt(isAnswer),
    isHarmless: ofAttempt(isHarmless),
    isAttempt: ofAttempt(() => true),
    isNote: ofMove(isNote),
    liftsWrongFlag: ofMove(liftsWrongFlag),
    isClosed: ({ context }) => context.hasOneTry && context.result !== undefined,
    isLast: ({ context }) => context.number + 1 >= context.count,
  },
  actions: {
    startSeries: assign((_, { count, hasOneTry = false, outcomes = [] }: Series) => ({
      count,
      hasOneTry,
      outcomes,
      number: outcomes.length,
    })),
    advance: assign({ number: ({ context }) => context.number + 1 }),
    forget: assign(NO_PUZZLE),
    keepPuzzle: assign((_, puzzle: Puzzle) => ({ puzzle, posedAt: performance.now() })),
    keepAttempt: assign(({ context: { puzzle, notes } }, { move }: Answering) => ({
      ...UNANSWERED,
      attempt: puzzle && attemptOf(puzzle, notes, move),
    })),
    playOn: assign(({ context: { puzzle, played } }) => ({
      ...UNANSWERED,
      puzzle: puzzle?.next,
      played: played + 1,
    })),
    switchNote: assign(({ context: { notes } }, { move: { cell } }: Answering) => ({
      notes: notes.includes(cell) ? notes.filter((other) => other !== cell) : [...notes, cell],
    })),
    dropNotes: assign({ notes: [] }),
    liftFlag: assign(({ context: { puzzle } }, { move }: Answering) => ({
      puzzle: puzzle && withoutFlag(puzzle, move.cell),
    })),
    keepProof: assign((_, proof: Argument | null) => ({ proof })),
    settle: enqueueActions(({ context, enqueue }, { isRight }: { isRight: boolean }) => {
      const { puzzle, listener } = context;
      if (context.result || !puzzle) return;
      const time = Math.round((performance.now() - context.posedAt) / (context.played + 1));
      enqueue.assign({ result: { isRight, time }, outcomes: [...context.outcomes, isRight] });
      enqueue.emit({ type: 'settled', isRight, time });
      if (listener) enqueue.sendTo(listener, { type: 'puzzle.settled', isRight, puzzle });
    }),
    tellPosed: enqueueActions(({ context: { number, listener }, enqueue }) => {
      enqueue.emit({ type: 'posed', number });
      if (listener) enqueue.sendTo(listener, { type: 'puzzle.posed', number });
    }),
    tellEnded: enqueueActions(({ context: { listener }, enqueue }) => {
      if (listener) enqueue.sendTo(listener, { type: 'puzzle.ended' });
    }),
  },
}).createMachine({
  id: 'puzzle',
  context: ({ input }) => ({
    listener: input?.listener,
    number: 0,
    count: 0,
    outcomes: [],
    hasOneTry: false,
    ...NO_PUZZLE,
  }),
  initial: 'off',
  on: {
    start: { target: '.loading', actions: { type: 'startSeries', params: payload } },
    stop: { target: '.off', actions: 'tellEnded' },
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
          { guard: 'isLast', target: 'off', actions: 'tellEnded' },
          { target: 'loading', actions: 'advance' },
        ],
      },
      states: {
        open: {
          initial: 'asking',
          on: {
            answer: [
              { guard: 'isClosed' },
              { guard: { type: 'leadsOn', params: payload }, target: '.asking', actions: 'playOn' },
              {
                guard: { type: 'isAnswer', params: payload },
                target: 'right',
                actions: [keepAttempt, { type: 'settle', params: { isRight: true } }],
              },
              {
                guard: { type: 'liftsWrongFlag', params: payload },
                actions: { type: 'liftFlag', params: payload },
              },
              {
                guard: { type: 'isNote', params: payload },
                actions: { type: 'switchNote', params: payload },
              },
              {
                guard: { type: 'isHarmless', params: payload },
                target: '.asking',
                actions: keepAttempt,
              },
              {
                guard: { type: 'isAttempt', params: payload },
                target: '.wrong',
                actions: [keepAttempt, miss],
              },
            ],
          },
          states: {
            asking: { on: { show: 'shown' } },
            wrong: {
              initial: 'proving',
              on: { show: 'shown' },
              states: PROVING,
            },
            shown: { entry: ['dropNotes', miss] },
          },
        },
        right: {
          initial: 'proving',
          states: PROVING,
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
