// The game's statechart. `game-parts.ts` holds the nested states and shared transitions that it
// names, `game-setup.ts` each actor, guard and action, and `game-context.ts` the data.
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { noGameYet } from './game-context.ts';
import * as part from './game-parts.ts';
import { game } from './game-setup.ts';

/** The only owner of game state. A game is a pure function of its events. */
export const gameMachine = game.createMachine({
  id: 'game',
  context: noGameYet,
  initial: 'idle',
  on: {
    new: { target: '.idle', actions: part.newGame },
    restore: { target: '.idle.restored', actions: part.restore },
  },
  states: {
    idle: {
      initial: 'ready',
      entry: part.wakeReferee,
      on: { hint: part.help, odds: part.help },
      states: {
        ready: {
          tags: 'live',
          always: [
            { guard: 'dealsAtOnce', target: 'dealing' },
            { guard: 'clockStartsAtOnce', target: '#game.playing' },
          ],
          on: {
            reveal: [
              { ...part.askForDeal, target: 'dealing' },
              { ...part.firstReveal, target: '#game.playing' },
              part.wastedReveal,
            ],
            flag: [{ ...part.firstFlag, target: '#game.playing' }, part.move],
            chord: part.move,
          },
        },
        restored: part.restored,
        ...part.dealingStates,
      },
    },
    playing: {
      initial: 'running',
      always: [
        { guard: 'hasWon', target: 'won' },
        { guard: 'hasLost', target: 'lost' },
      ],
      on: { hint: part.help, odds: part.help },
      states: {
        running: {
          tags: 'live',
          entry: part.startClock,
          invoke: part.timer,
          on: {
            reveal: part.judgedMove,
            flag: part.judgedMove,
            chord: [part.flagChord, ...part.judgedMove],
            tick: part.tick,
            undo: part.undo,
            pause: { target: 'paused', actions: part.pause },
          },
        },
        judging: part.judging,
        paused: part.paused,
      },
    },
    won: { tags: 'over', entry: 'stopClock' },
    lost: { tags: 'over', entry: 'stopClock', on: { undo: { ...part.undo, target: 'playing' } } },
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
