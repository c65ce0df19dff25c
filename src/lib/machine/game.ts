// The game's statechart. `game-setup.ts` defines each actor, guard and action that it names, and
// `game-context.ts` the data. `payload` is this project's helper, which passes an event as params.
import { emit, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { fairModeOf } from '#lib/record/record.ts';
import { dealRequestOf, noGameYet, type Game } from './game-context.ts';
import type { GameNews, Input, MoveEvent } from './game-events.ts';
import { game } from './game-setup.ts';
import { output, payload } from './helpers.ts';
import { heldMove, rulingRequestOf } from './ruling.ts';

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
/** What a machine sends to itself is queued, so the later input still comes after the move. */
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

/** The only owner of game state. A game is a pure function of its events, the actors' answers among them. */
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
