import { waitFor } from 'xstate';
import type { Hint } from '#lib/coach/hint.ts';
import { viewOf, type View } from '#lib/coach/view.ts';
import type { ConsoleGame } from '#lib/text/console/interpreter.ts';
import { timeAt } from './game-context.ts';
import { isPaused, type GameActor } from './game.ts';

export const dealDone = (actor: GameActor): Promise<unknown> =>
  waitFor(actor, (snapshot) => !snapshot.matches({ idle: 'dealing' }));

/** Lets the console send the same events as the mouse, to the same machine. */
export const consoleGame = (
  actor: GameActor,
  startNewGame: () => void,
  hintFor: (view: View) => Hint | Promise<Hint>,
): ConsoleGame => ({
  read() {
    const snapshot = actor.getSnapshot();
    const { context } = snapshot;
    const hasNoDeal = snapshot.matches({ idle: 'failed' });
    return {
      ...context,
      time: timeAt(context, performance.now()),
      isPaused: isPaused(snapshot),
      hasNoDeal,
    };
  },
  async move(move) {
    await dealDone(actor);
    actor.send({ ...move, at: performance.now() });
    await dealDone(actor);
  },
  async hint() {
    const { context } = actor.getSnapshot();
    actor.send({ type: 'hint', at: performance.now() });
    return hintFor(viewOf(context.board, context));
  },
  togglePause() {
    actor.send({ type: isPaused(actor.getSnapshot()) ? 'resume' : 'pause', at: performance.now() });
  },
  async newGame() {
    startNewGame();
    await dealDone(actor);
  },
});
