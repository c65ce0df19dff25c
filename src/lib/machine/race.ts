import { assign, fromCallback, setup, type EventObject } from 'xstate';
import type { Board } from '#lib/core/board.ts';
import { progressOf, raceOutcome, type Run } from '#lib/record/race.ts';
import { timeAt } from './game-context.ts';
import { topState, type GameActor, type GameSnapshot } from './game.ts';

const FRAME_MS = 100;

interface Racing {
  readonly game: GameActor;
  readonly ghost: Run;
}

interface Seen {
  /** The game as it last stood. Another game on the board is no part of this race. */
  readonly seen: GameSnapshot;
  readonly time: number;
  readonly progress: number;
}

const gameChanges = fromCallback<EventObject, GameActor>(
  ({ input, sendBack }) => input.subscribe(() => sendBack({ type: 'game.changed' })).unsubscribe,
);

const boardOf = (snapshot?: GameSnapshot): Board | undefined => snapshot?.context.board;

function look(game: GameActor, before?: Seen): Seen {
  const seen = game.getSnapshot();
  const { header, board } = seen.context;
  if (before && before.seen.context.header.id !== header.id) return before;
  const progress =
    before && boardOf(before.seen) === board
      ? before.progress
      : progressOf(board, header.rules, seen.matches('won'));
  return { seen, progress, time: timeAt(seen.context, performance.now()) };
}

/** The ghost runs on the game's own clock, so it starts, pauses and survives a reload with it. */
export const raceMachine = setup({
  types: {
    input: {} as Racing,
    context: {} as Racing & Seen,
    events: {} as { type: 'game.changed' },
  },
  actors: { gameChanges },
  delays: { frame: FRAME_MS },
  guards: {
    hasStarted: ({ context }) => topState(context.seen) !== 'idle',
    isPaused: ({ context }) => context.seen.hasTag('paused'),
    isResumed: ({ context }) => !context.seen.hasTag('paused'),
    isOver: ({ context }) => context.seen.hasTag('over'),
    beatGhost: ({ context: { seen, time, ghost } }) =>
      raceOutcome({ won: seen.matches('won'), time }, ghost) === 'won',
  },
  actions: { look: assign(({ context }) => look(context.game, context)) },
}).createMachine({
  id: 'race',
  context: ({ input }) => ({ ...input, ...look(input.game) }),
  invoke: { src: 'gameChanges', input: ({ context }) => context.game },
  on: { 'game.changed': { actions: 'look' } },
  initial: 'waiting',
  states: {
    waiting: { always: { guard: 'hasStarted', target: 'running' } },
    running: {
      always: [
        { guard: 'isOver', target: 'finished' },
        { guard: 'isPaused', target: 'paused' },
      ],
      after: { frame: { target: 'running', reenter: true, actions: 'look' } },
    },
    paused: { always: { guard: 'isResumed', target: 'running' } },
    finished: { always: [{ guard: 'beatGhost', target: 'won' }, { target: 'lost' }] },
    won: {},
    lost: { description: 'The ghost was not beaten. A draw ends here too, and scores nothing.' },
  },
});
