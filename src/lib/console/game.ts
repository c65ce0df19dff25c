import { waitFor } from 'xstate';
import type { Board, Move } from '#lib/core/board.ts';
import type { Rules } from '#lib/core/rules.ts';
import { timeAt } from '#lib/machine/game-context.ts';
import { undealtReason, type GameActor, type UndealtReason } from '#lib/machine/game.ts';
import { toldHint, type HintActor, type ToldHint } from '#lib/machine/hint.ts';

/** The game as the interpreter drives it. Each call ends when the machines have their answer. */
export interface ConsoleGame {
  read(): {
    board: Board;
    rules: Rules;
    time: number;
    start: number | null;
    isPaused: boolean;
    noDeal: UndealtReason | undefined;
  };
  move(move: Move): Promise<void>;
  /** The hint's next stage, or undefined where it could not be worked out. */
  hint(): Promise<ToldHint | undefined>;
  togglePause(): void;
  newGame(): Promise<void>;
}

export const dealDone = (game: GameActor): Promise<unknown> =>
  waitFor(game, (snapshot) => !snapshot.hasTag('dealing'));

/** Lets the console send the same events as the mouse, to the same machines. */
export const consoleGame = (
  game: GameActor,
  hint: HintActor,
  startNewGame: () => void,
): ConsoleGame => ({
  read() {
    const snapshot = game.getSnapshot();
    const { board, header, dealing } = snapshot.context;
    return {
      board,
      rules: header.rules,
      start: dealing.start,
      time: timeAt(snapshot.context, performance.now()),
      isPaused: snapshot.hasTag('paused'),
      noDeal: undealtReason(snapshot),
    };
  },
  async move(move) {
    await dealDone(game);
    game.send({ ...move, at: performance.now() });
    await dealDone(game);
  },
  async hint() {
    await dealDone(game);
    hint.send({ type: 'ask', at: performance.now() });
    return toldHint(await waitFor(hint, (snapshot) => !snapshot.matches('thinking')));
  },
  togglePause() {
    const type = game.getSnapshot().hasTag('paused') ? 'resume' : 'pause';
    game.send({ type, at: performance.now() });
  },
  async newGame() {
    startNewGame();
    await dealDone(game);
  },
});
