import { assertEvent, assign, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { MOVE_TYPES, openedCount, outcomeOf, type MoveType } from '#lib/core/board.ts';
import { canOpen } from '#lib/core/cell.ts';
import type { Grade } from '#lib/core/grade.ts';
import { isOnBoard } from '#lib/core/grid.ts';
import type { GameRecord } from '#lib/record/record.ts';
import type { Setup } from '#lib/record/setup.ts';
import { dealerOf, type DealerEvent } from './dealer.ts';
import {
  dealRequestOf,
  needsDeal,
  newGame,
  noGameYet,
  restoredGame,
  timeAt,
  withDeal,
  withMines,
  withMove,
  withNote,
  withUndo,
  type Beginning,
  type Game,
} from './game-context.ts';
import { timer } from './timer.ts';

export type MoveEvent = { [Type in MoveType]: { type: Type; cell: number; at: number } }[MoveType];

export type GameEvent =
  | MoveEvent
  | DealerEvent
  | ({ type: 'new'; setup: Setup } & Beginning)
  | { type: 'restore'; record: GameRecord; seed: string; cap?: Grade; at: number }
  | { type: 'retry'; seed: string; at: number }
  | { type: 'pause' | 'hint' | 'odds'; at: number }
  | { type: 'tick' | 'resume' | 'cancel' | 'undo'; at: number };

const move = { guard: 'isOnBoard', actions: 'makeMove' } as const;
const help = { hint: { actions: 'note' }, odds: { actions: 'note' } } as const;

/** The only owner of game state. A game is a pure function of the events that it is sent. */
export const gameMachine = setup({
  types: { context: {} as Game, events: {} as GameEvent },
  // The page provides a dealer that runs in a worker, and the command one that runs in place.
  actors: { timer, dealer: dealerOf(async () => null) },
  guards: {
    isOnBoard: ({ context, event }) => 'cell' in event && isOnBoard(context.board, event.cell),
    opensCell: ({ context, event }) => 'cell' in event && canOpen(context.board.cells[event.cell]),
    startsNoGuess: ({ context, event }) =>
      needsDeal(context) && 'cell' in event && canOpen(context.board.cells[event.cell]),
    dealsAtOnce: ({ context }) => needsDeal(context) && context.rules.firstClick === 'any',
    clockStartsAtOnce: ({ context }) => context.rules.clock === 'atOnce',
    wasUnderWay: ({ context: { board, rules, time }, event }) =>
      event.type === 'restore' &&
      (time > 0 || openedCount(board) > 0 || board.exploded || rules.clock === 'atOnce'),
    hasWon: ({ context }) => outcomeOf(context.board, context.rules) === 'won',
    hasLost: ({ context }) => outcomeOf(context.board, context.rules) === 'lost',
    isPractice: ({ context }) => context.origin.kind === 'practice',
  },
  actions: {
    setUp: assign(({ event }) => {
      assertEvent(event, 'new');
      return newGame(event.setup, event);
    }),
    replayRecord: assign(({ event }) => {
      assertEvent(event, 'restore');
      return restoredGame(event.record, event.seed, event.cap);
    }),
    layMines: assign(({ context, event }) => {
      assertEvent(event, 'reveal');
      return withMines(context, event.cell);
    }),
    // Takes what its event brings: the first cell, progress, or a fresh seed.
    updateDeal: assign(({ context, event }) => ({
      firstCell: 'cell' in event ? event.cell : context.firstCell,
      progress: 'share' in event ? event.share : 0,
      seed: 'seed' in event ? event.seed : context.seed,
    })),
    takeDeal: assign(({ context, event }) => {
      assertEvent(event, 'dealt');
      return withDeal(context, event.deal, event.at);
    }),
    makeMove: assign(({ context, event }) => {
      assertEvent(event, MOVE_TYPES);
      return withMove(context, event, event.at);
    }),
    undoMove: assign(({ context, event }) => withUndo(context, event.at)),
    note: assign(({ context, event }) => {
      assertEvent(event, ['pause', 'hint', 'odds']);
      return withNote(context, event.type, event.at);
    }),
    startClock: assign({ zeroAt: ({ context, event }) => event.at - context.time }),
    readClock: assign({ time: ({ context, event }) => timeAt(context, event.at) }),
    stopClock: assign({ zeroAt: null }),
  },
}).createMachine({
  id: 'game',
  context: noGameYet,
  initial: 'idle',
  on: {
    new: { target: '.idle', actions: 'setUp' },
    restore: { target: '.idle', actions: 'replayRecord' },
  },
  states: {
    idle: {
      initial: 'ready',
      on: help,
      states: {
        ready: {
          always: [
            { guard: 'wasUnderWay', target: '#game.playing.paused' },
            { guard: 'dealsAtOnce', target: 'dealing' },
            { guard: 'clockStartsAtOnce', target: '#game.playing' },
          ],
          on: {
            reveal: [
              { guard: 'startsNoGuess', target: 'dealing', actions: 'updateDeal' },
              { guard: 'opensCell', target: '#game.playing', actions: ['layMines', 'makeMove'] },
              move,
            ],
            flag: move,
            chord: move,
          },
        },
        dealing: {
          invoke: { src: 'dealer', input: ({ context }) => dealRequestOf(context) },
          on: {
            dealt: { target: '#game.playing', actions: 'takeDeal' },
            'deal.progress': { actions: 'updateDeal' },
            'deal.failed': 'failed',
            cancel: [{ guard: 'dealsAtOnce', target: 'failed' }, { target: 'ready' }],
          },
        },
        failed: { on: { retry: { target: 'dealing', actions: 'updateDeal' } } },
      },
    },
    playing: {
      initial: 'running',
      on: help,
      always: [
        { guard: 'hasWon', target: 'won' },
        { guard: 'hasLost', target: 'lost' },
      ],
      states: {
        running: {
          entry: 'startClock',
          invoke: { src: 'timer', input: ({ context }) => ({ zeroAt: context.zeroAt ?? 0 }) },
          on: {
            reveal: move,
            flag: move,
            chord: move,
            undo: { guard: 'isPractice', actions: 'undoMove' },
            tick: { actions: 'readClock' },
            pause: { target: 'paused', actions: 'note' },
          },
        },
        paused: { entry: 'stopClock', on: { resume: 'running' } },
      },
    },
    won: { entry: 'stopClock' },
    lost: {
      entry: 'stopClock',
      on: { undo: { guard: 'isPractice', target: 'playing', actions: 'undoMove' } },
    },
  },
});

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameSnapshot = SnapshotFrom<typeof gameMachine>;
export type TopState = 'idle' | 'playing' | 'won' | 'lost';

export const topState = ({ value }: GameSnapshot): TopState =>
  typeof value === 'string' ? value : (Object.keys(value)[0] as TopState);

export const isPaused = (snapshot: GameSnapshot): boolean =>
  snapshot.matches({ playing: 'paused' });
