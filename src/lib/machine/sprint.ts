import { assign, emit, sendTo, setup, type ActorRefFrom, type NonReducibleUnknown } from 'xstate';
import type { RuleOptions } from '#lib/core/rules.ts';
import { isMove, type LogEntry } from '#lib/record/record.ts';
import {
  scoreSprint,
  type SprintScore,
  type SprintRun,
  type SprintSet,
} from '#lib/training/sprints/score.ts';
import { gameOf, leftIn, setupLength, type Sprint } from '#lib/training/sprints/sprint.ts';
import { noGameYet, type Game } from './game-context.ts';
import type { MoveEvent } from './game-events.ts';
import { gameMachine } from './game.ts';
import { output, payload, unprovided } from './helpers.ts';

/** How long a new position, a mine and a score are shown. No move is taken meanwhile. */
export const SHOWN_MS = { ready: 1000, mine: 700, score: 2000 };

export interface SprintContext extends Pick<SprintRun, 'set' | 'scores'> {
  readonly options: RuleOptions;
  /** The sprint on show, and its game as last seen. */
  readonly number: number;
  readonly game: Game;
}

type SprintEvent =
  | { type: 'cut' | 'start' | 'skip' | 'hide' | 'resume' }
  | { type: 'restore'; run: SprintRun }
  | { type: 'move'; move: MoveEvent };

type SprintNews = { type: 'posed' | 'started' | 'stumbled' | 'scored' | 'ended' };

export const sprintIn = ({ set, number }: SprintContext): Sprint => set.sprints[number];

export const playedIn = (context: SprintContext): LogEntry[] =>
  context.game.log.slice(setupLength(sprintIn(context)));

export const scoreIn = (context: SprintContext, clock: number): SprintScore =>
  scoreSprint(sprintIn(context), playedIn(context), context.game.board, clock);

/** What a reload needs. Once a sprint has its score, that is the next one's beginning. */
export function runIn(context: SprintContext): SprintRun {
  const { set, scores, number } = context;
  return { set, scores, played: number === scores.length ? playedIn(context) : [] };
}

const cut = { target: 'cutting' } as const;
const tell = <Type extends SprintNews['type']>(type: Type) =>
  ({ type: 'tell', params: { type } }) as const;
const tellGame = (type: 'pause' | 'resume' | 'undo') =>
  ({ type: 'tellGame', params: { type } }) as const;

/** A set of sprints, played on a game of its own that nothing saves. */
export const sprintMachine = setup({
  types: {
    context: {} as SprintContext,
    input: {} as RuleOptions,
    events: {} as SprintEvent,
    emitted: {} as SprintNews,
    /** `live`: a sprint is on show, or paused. */
    tags: {} as 'live',
  },
  actors: { game: gameMachine, cutter: unprovided<SprintSet, NonReducibleUnknown>('cutter') },
  guards: {
    isEmpty: (_, { sprints }: SprintSet) => sprints.length === 0,
    isOver: ({ context: { set, scores } }) => scores.length === set.sprints.length,
    hitMine: ({ context }) => context.game.board.exploded,
    isMended: ({ context }) => !context.game.board.exploded,
    isCleared: ({ context }) => leftIn(sprintIn(context), context.game.board) === 0,
  },
  actions: {
    takeSet: assign((_, set: SprintSet) => ({ set, scores: [], number: 0 })),
    takeRun: assign((_, { run: { set, scores } }: { run: SprintRun }) => ({ set, scores })),
    turnToNext: assign({ number: ({ context }) => context.scores.length }),
    setUp: sendTo('game', ({ context }, { run }: { run?: SprintRun }) => ({
      type: 'restore',
      record: gameOf(sprintIn(context), context.options, run?.played),
      seed: '',
      at: performance.now(),
    })),
    watch: assign((_, game: Game) => ({ game })),
    passMove: sendTo('game', (_, { move }: { move: MoveEvent }) => move),
    tellGame: sendTo('game', (_, { type }: { type: string }) => ({ type, at: performance.now() })),
    addScore: assign(({ context }) => ({
      scores: [...context.scores, scoreIn(context, context.game.log.findLast(isMove)?.time ?? 0)],
    })),
    addSkip: assign({ scores: ({ context }) => [...context.scores, null] }),
    tell: emit((_, news: SprintNews) => news),
  },
}).createMachine({
  id: 'sprint',
  context: ({ input }) => ({
    options: input,
    set: { focus: 'looking', sprints: [] },
    scores: [],
    number: 0,
    game: noGameYet(),
  }),
  invoke: {
    id: 'game',
    src: 'game',
    onSnapshot: { actions: { type: 'watch', params: ({ event }) => event.snapshot.context } },
  },
  initial: 'idle',
  states: {
    idle: {
      on: { cut, restore: { target: 'restored', actions: { type: 'takeRun', params: payload } } },
    },
    restored: {
      always: [
        { guard: 'isOver', target: 'over' },
        {
          target: 'paused',
          actions: [
            'turnToNext',
            { type: 'setUp', params: ({ event }) => (event.type === 'restore' ? event : {}) },
          ],
        },
      ],
    },
    cutting: {
      invoke: {
        src: 'cutter',
        onDone: [
          { guard: { type: 'isEmpty', params: output }, target: 'none' },
          { target: 'offered', actions: { type: 'takeSet', params: output } },
        ],
        onError: 'failed',
      },
    },
    failed: { on: { cut } },
    none: { description: 'The board has no stretch that suits.' },
    offered: { on: { start: 'ready' } },
    ready: {
      tags: 'live',
      entry: ['turnToNext', { type: 'setUp', params: {} }, tell('posed')],
      after: { [SHOWN_MS.ready]: { target: 'running', actions: tell('started') } },
      on: { hide: 'paused' },
    },
    running: {
      tags: 'live',
      entry: tellGame('resume'),
      always: [
        { guard: 'hitMine', target: 'stumbled' },
        { guard: 'isCleared', target: 'scored', actions: 'addScore' },
      ],
      on: {
        move: { actions: { type: 'passMove', params: payload } },
        skip: { target: 'scored', actions: 'addSkip' },
        hide: 'paused',
      },
    },
    stumbled: {
      tags: 'live',
      entry: tell('stumbled'),
      always: { guard: 'isMended', target: 'running' },
      after: { [SHOWN_MS.mine]: { actions: tellGame('undo') } },
      on: { hide: { target: 'paused', actions: tellGame('undo') } },
    },
    paused: { tags: 'live', entry: tellGame('pause'), on: { resume: 'running' } },
    scored: {
      tags: 'live',
      entry: [tellGame('pause'), tell('scored')],
      after: { [SHOWN_MS.score]: [{ guard: 'isOver', target: 'over' }, { target: 'ready' }] },
      on: {
        hide: [
          { guard: 'isOver', target: 'over' },
          { target: 'paused', actions: ['turnToNext', { type: 'setUp', params: {} }] },
        ],
      },
    },
    over: { entry: tell('ended'), on: { cut } },
  },
});

export type SprintActor = ActorRefFrom<typeof sprintMachine>;
