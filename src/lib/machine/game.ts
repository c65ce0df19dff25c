import { assign, emit, enqueueActions, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { Ruling, RulingRequest } from '#lib/coach/referee.ts';
import { outcomeOf, type Move } from '#lib/core/board.ts';
import { canOpen } from '#lib/core/cell.ts';
import { isOnBoard } from '#lib/core/grid.ts';
import { fairModeOf } from '#lib/record/fairness.ts';
import { ORIGINS } from '#lib/record/origins.ts';
import type { TimedNote } from '#lib/record/record.ts';
import type { Setup } from '#lib/record/setup.ts';
import type { Deal } from '#lib/solver/deal.ts';
import { dealerOf } from './dealer.ts';
import {
  clockAt,
  clockStartsAtOnce,
  dealRequestOf,
  needsDeal,
  newGame,
  noGameYet,
  restoredGame,
  wasUnderWay,
  withDeal,
  withDealing,
  withMines,
  withMove,
  withNote,
  withUndo,
  type Game,
} from './game-context.ts';
import type { Beginning, GameEvent, GameNews, Input, MoveEvent, Restoring } from './game-events.ts';
import { output, payload } from './params.ts';
import { heldMove, needsRuling, rulingRequestOf, withRuling } from './ruling.ts';
import { timer } from './timer.ts';
import { unprovided } from './unprovided.ts';

const game = setup({
  types: {
    context: {} as Game,
    events: {} as GameEvent,
    emitted: {} as GameNews,
    /** `live`: it takes moves. */
    tags: {} as 'live' | 'dealing' | 'judging' | 'paused' | 'over',
  },
  // The page provides a dealer and a referee that run in a worker; the command's run in place.
  actors: {
    timer,
    dealer: dealerOf(async () => null),
    referee: unprovided<Ruling, RulingRequest>('referee'),
  },
  guards: {
    isOnBoard: ({ context }, { cell }: Move) => isOnBoard(context.board, cell),
    opensCell: ({ context }, { cell }: Move) => canOpen(context.board.cells[cell]),
    startsNoGuess: ({ context }, { cell }: Move) =>
      needsDeal(context) && canOpen(context.board.cells[cell]),
    dealsAtOnce: ({ context }) => needsDeal(context) && context.header.rules.firstClick === 'any',
    clockStartsAtOnce: ({ context }) => clockStartsAtOnce(context),
    flagStartsClock: ({ context: { header, board } }, { cell }: Move) =>
      header.rules.clock === 'atOnce' && isOnBoard(board, cell),
    needsRuling: ({ context }, move: Move) =>
      isOnBoard(context.board, move.cell) && needsRuling(context, move),
    wasUnderWay: ({ context }) => wasUnderWay(context),
    hasWon: ({ context }) => outcomeOf(context.board, context.header.rules) === 'won',
    hasLost: ({ context }) => outcomeOf(context.board, context.header.rules) === 'lost',
    canUndo: ({ context }) => ORIGINS[context.header.origin.kind].canUndo,
  },
  actions: {
    setUp: assign((_, event: Beginning & { setup: Setup }) => newGame(event.setup, event)),
    replayRecord: assign((_, { record, seed, cap }: Restoring) => restoredGame(record, seed, cap)),
    layMines: assign(({ context }, { cell }: Move) => withMines(context, cell)),
    keepFirstCell: assign(({ context }, { cell }: Move) =>
      withDealing(context, { firstCell: cell }),
    ),
    reseed: assign(({ context }, { seed }: { seed: string }) => withDealing(context, { seed })),
    showProgress: assign(({ context }, { share }: { share: number }) =>
      withDealing(context, { progress: share }),
    ),
    takeDeal: assign(({ context }, { deal }: { deal: Deal }) => withDeal(context, deal)),
    makeMove: assign(({ context }, move: MoveEvent) => withMove(context, move, move.at)),
    undoMove: assign(({ context }, { at }: { at: number }) => withUndo(context, at)),
    note: assign(({ context }, { type, at }: { type: TimedNote['type']; at: number }) =>
      withNote(context, type, at),
    ),
    startClock: assign(({ context: { clock } }, { at }: { at: number }) => ({
      clock: { ...clock, zeroAt: clock.zeroAt ?? at - clock.time },
    })),
    readClock: assign(({ context }, { at }: { at: number }) => ({ clock: clockAt(context, at) })),
    stopClock: assign(({ context: { clock } }) => ({ clock: { ...clock, zeroAt: null } })),
    hold: assign(({ context }, input: Input) => ({ waiting: [...context.waiting, input] })),
    takeRuling: assign(({ context }, ruling: Ruling) => withRuling(context, ruling)),
    // Each keeps its own timestamp, so the wait changes no time.
    resendHeld: enqueueActions(({ context, enqueue, self }) => {
      for (const input of context.waiting.slice(1)) enqueue.sendTo(self, input);
    }),
    forgetHeld: assign({ waiting: [] }),
    /** Provided: starts the referee's worker, so that no click waits for it to load. */
    wakeReferee: (_, params: { isNeeded: boolean }) => void params,
    // Listed before the move itself, so that it carries the board as it was.
    tellMove: emit(({ context }, { type, cell }: Move) => ({
      type: 'moved' as const,
      move: { type, cell },
      before: context.board,
    })),
  },
});

const play = [
  { type: 'tellMove', params: payload<MoveEvent> },
  { type: 'makeMove', params: payload<MoveEvent> },
] as const;
const move = { guard: { type: 'isOnBoard', params: payload<MoveEvent> }, actions: play } as const;

const hold = { actions: { type: 'hold', params: payload<Input> } } as const;
const judgedMove = [
  { guard: { type: 'needsRuling', params: payload<MoveEvent> }, target: 'judging', ...hold },
  move,
] as const;

const held = ({ context }: { context: Game }): MoveEvent => heldMove(context);
const playHeld = [
  'resendHeld',
  { type: 'tellMove', params: held },
  { type: 'makeMove', params: held },
  'forgetHeld',
] as const;

/** The click that asked for a no-guess board opens its cell once the board is there. */
const firstReveal = ({ context, event }: { context: Game; event: { at: number } }): MoveEvent => ({
  type: 'reveal',
  cell: context.dealing.firstCell,
  at: event.at,
});

const tell = (type: Exclude<GameNews['type'], 'moved'>): ReturnType<typeof game.emit> =>
  game.emit({ type });

const help = {
  actions: [
    { type: 'note', params: payload<{ type: 'hint' | 'odds'; at: number }> },
    tell('helped'),
  ],
} as const;

const clock = {
  id: 'timer',
  src: 'timer',
  input: ({ context }: { context: Game }) => ({ zeroAt: context.clock.zeroAt ?? 0 }),
} as const;
const tick = {
  actions: [{ type: 'readClock', params: payload<{ at: number }> }, tell('ticked')],
} as const;

const undo = {
  guard: 'canUndo',
  actions: [{ type: 'undoMove', params: payload<{ at: number }> }, tell('undone')],
} as const;

/** The only owner of game state. A game is a pure function of the events that it is sent. */
export const gameMachine = game.createMachine({
  id: 'game',
  context: noGameYet,
  initial: 'idle',
  on: {
    new: { target: '.idle', actions: [{ type: 'setUp', params: payload }, tell('began')] },
    restore: {
      target: '.idle.restored',
      actions: [
        { type: 'replayRecord', params: payload },
        emit(({ event }) => ({ type: 'began', trace: event.record.trace })),
      ],
    },
  },
  states: {
    idle: {
      initial: 'ready',
      entry: {
        type: 'wakeReferee',
        params: ({ context }) => ({ isNeeded: fairModeOf(context.header) !== undefined }),
      },
      on: { hint: help, odds: help },
      states: {
        restored: {
          always: [{ guard: 'wasUnderWay', target: '#game.playing.paused' }, { target: 'ready' }],
        },
        ready: {
          tags: 'live',
          always: [
            { guard: 'dealsAtOnce', target: 'dealing' },
            { guard: 'clockStartsAtOnce', target: '#game.playing' },
          ],
          on: {
            reveal: [
              {
                guard: { type: 'startsNoGuess', params: payload },
                target: 'dealing',
                actions: { type: 'keepFirstCell', params: payload },
              },
              {
                guard: { type: 'opensCell', params: payload },
                target: '#game.playing',
                actions: [{ type: 'layMines', params: payload }, ...play],
              },
              move,
            ],
            flag: [
              {
                guard: { type: 'flagStartsClock', params: payload },
                target: '#game.playing',
                actions: play,
              },
              move,
            ],
            chord: move,
          },
        },
        dealing: {
          tags: 'dealing',
          entry: { type: 'showProgress', params: { share: 0 } },
          invoke: { id: 'dealer', src: 'dealer', input: ({ context }) => dealRequestOf(context) },
          on: {
            dealt: [
              {
                guard: 'dealsAtOnce',
                target: '#game.playing',
                actions: { type: 'takeDeal', params: payload },
              },
              {
                target: '#game.playing',
                actions: [
                  { type: 'takeDeal', params: payload },
                  { type: 'tellMove', params: firstReveal },
                  { type: 'makeMove', params: firstReveal },
                ],
              },
            ],
            'deal.progress': { actions: { type: 'showProgress', params: payload } },
            'deal.failed': 'failed',
            'deal.error': 'error',
            cancel: [{ guard: 'dealsAtOnce', target: 'cancelled' }, { target: 'ready' }],
          },
        },
        failed: {
          description: 'The dealer found no board.',
          on: { retry: { target: 'dealing', actions: { type: 'reseed', params: payload } } },
        },
        error: { description: 'The dealer could not run.', on: { retry: 'dealing' } },
        cancelled: { on: { retry: 'dealing' } },
      },
    },
    playing: {
      initial: 'running',
      on: { hint: help, odds: help },
      always: [
        { guard: 'hasWon', target: 'won' },
        { guard: 'hasLost', target: 'lost' },
      ],
      states: {
        running: {
          tags: 'live',
          entry: [{ type: 'startClock', params: payload }, tell('running')],
          invoke: clock,
          on: {
            reveal: judgedMove,
            flag: judgedMove,
            chord: judgedMove,
            undo,
            tick,
            pause: {
              target: 'paused',
              actions: [{ type: 'note', params: payload }, tell('paused')],
            },
          },
        },
        judging: {
          description: 'Under Forgiven and Strict, a move that may be a guess waits for a ruling.',
          tags: ['live', 'judging'],
          invoke: [
            clock,
            {
              id: 'referee',
              src: 'referee',
              input: ({ context }) => rulingRequestOf(context),
              onDone: {
                target: 'running',
                actions: [{ type: 'takeRuling', params: output }, ...playHeld],
              },
              onError: {
                target: 'running',
                actions: [{ type: 'takeRuling', params: { note: 'unjudged' } }, ...playHeld],
              },
            },
          ],
          on: { reveal: hold, flag: hold, chord: hold, pause: hold, hint: hold, odds: hold, tick },
        },
        paused: {
          tags: 'paused',
          entry: 'stopClock',
          on: { resume: { target: 'running', actions: tell('resumed') } },
        },
      },
    },
    won: { tags: 'over', entry: 'stopClock' },
    lost: { tags: 'over', entry: 'stopClock', on: { undo: { ...undo, target: 'playing' } } },
  },
});

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameSnapshot = SnapshotFrom<typeof gameMachine>;
export type TopState = 'idle' | 'playing' | 'won' | 'lost';

export const topState = ({ value }: GameSnapshot): TopState =>
  typeof value === 'string' ? value : (Object.keys(value)[0] as TopState);

const UNDEALT = ['failed', 'error', 'cancelled'] as const;
export type UndealtReason = (typeof UNDEALT)[number];

/** Why a no-guess deal ended without a board, if it did. */
export const undealtReason = (snapshot: GameSnapshot): UndealtReason | undefined =>
  UNDEALT.find((idle) => snapshot.matches({ idle }));
