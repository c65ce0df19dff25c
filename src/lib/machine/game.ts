import { assertEvent, assign, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { MOVE_TYPES, openedCount, outcomeOf, type MoveType } from '#lib/core/board.ts';
import { canOpen } from '#lib/core/cell.ts';
import { isOnBoard } from '#lib/core/grid.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import type { GameRecord } from '#lib/record/record.ts';
import type { Setup } from '#lib/record/setup.ts';
import {
  newGame,
  restoredGame,
  timeAt,
  withMines,
  withMove,
  withNote,
  type Beginning,
  type Game,
} from './game-context.ts';
import { timer } from './timer.ts';

export type MoveEvent = { [Type in MoveType]: { type: Type; cell: number; at: number } }[MoveType];

export type GameEvent =
  | MoveEvent
  | ({ type: 'new'; setup: Setup } & Beginning)
  | { type: 'restore'; record: GameRecord; seed: string; at: number }
  | { type: 'tick'; at: number }
  | { type: 'hint' | 'odds'; at: number }
  | { type: 'pause'; at: number }
  | { type: 'resume'; at: number };

const DEFAULT_SETUP: Setup = {
  ...PRESETS.tuanzi,
  rules: makeRules('classic'),
  origin: { kind: 'random' },
};

const move = { guard: 'isOnBoard', actions: 'makeMove' } as const;
const help = { hint: { actions: 'note' }, odds: { actions: 'note' } } as const;

/** The only owner of game state. A game is a pure function of the events that it is sent. */
export const gameMachine = setup({
  types: { context: {} as Game, events: {} as GameEvent },
  actors: { timer },
  guards: {
    isOnBoard: ({ context, event }) => 'cell' in event && isOnBoard(context.board, event.cell),
    opensCell: ({ context, event }) => 'cell' in event && canOpen(context.board.cells[event.cell]),
    clockStartsAtOnce: ({ context }) => context.rules.clock === 'atOnce',
    wasUnderWay: ({ context: { board, rules, time }, event }) =>
      event.type === 'restore' &&
      (time > 0 || openedCount(board) > 0 || board.exploded || rules.clock === 'atOnce'),
    hasWon: ({ context }) => outcomeOf(context.board, context.rules) === 'won',
    hasLost: ({ context }) => outcomeOf(context.board, context.rules) === 'lost',
  },
  actions: {
    setUp: assign(({ event }) => {
      assertEvent(event, 'new');
      return newGame(event.setup, event);
    }),
    replayRecord: assign(({ event }) => {
      assertEvent(event, 'restore');
      return restoredGame(event.record, event.seed);
    }),
    layMines: assign(({ context, event }) => {
      assertEvent(event, 'reveal');
      return withMines(context, event.cell);
    }),
    makeMove: assign(({ context, event }) => {
      assertEvent(event, MOVE_TYPES);
      return withMove(context, event, event.at);
    }),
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
  context: () => newGame(DEFAULT_SETUP, { id: '', date: 0, seed: '', at: 0 }),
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
            { guard: 'clockStartsAtOnce', target: '#game.playing' },
          ],
          on: {
            reveal: [
              { guard: 'opensCell', target: '#game.playing', actions: ['layMines', 'makeMove'] },
              move,
            ],
            flag: move,
            chord: move,
          },
        },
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
            tick: { actions: 'readClock' },
            pause: { target: 'paused', actions: 'note' },
          },
        },
        paused: { entry: 'stopClock', on: { resume: 'running' } },
      },
    },
    won: { entry: 'stopClock' },
    lost: { entry: 'stopClock' },
  },
});

export type GameActor = ActorRefFrom<typeof gameMachine>;
export type GameSnapshot = SnapshotFrom<typeof gameMachine>;
export type TopState = 'idle' | 'playing' | 'won' | 'lost';

export const topState = ({ value }: GameSnapshot): TopState =>
  typeof value === 'string' ? value : (Object.keys(value)[0] as TopState);

export const isPaused = (snapshot: GameSnapshot): boolean =>
  snapshot.matches({ playing: 'paused' });
