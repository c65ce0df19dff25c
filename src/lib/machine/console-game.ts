import type { ConsoleGame } from '#lib/text/console/interpreter.ts';
import { timeAt } from './game-context.ts';
import { isPaused, type GameActor } from './game.ts';

/** Lets the console send the same events as the mouse, to the same machine. */
export const consoleGame = (actor: GameActor, startNewGame: () => void): ConsoleGame => ({
  read() {
    const snapshot = actor.getSnapshot();
    const { context } = snapshot;
    return { ...context, time: timeAt(context, performance.now()), isPaused: isPaused(snapshot) };
  },
  async move(move) {
    actor.send({ ...move, at: performance.now() });
  },
  togglePause() {
    actor.send({ type: isPaused(actor.getSnapshot()) ? 'resume' : 'pause', at: performance.now() });
  },
  async newGame() {
    startNewGame();
  },
});
