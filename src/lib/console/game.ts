import { waitFor } from 'xstate';
import type { Verdict } from '#lib/coach/verdict.ts';
import type { Board, Move } from '#lib/core/board.ts';
import type { Rules } from '#lib/core/rules.ts';
import { recordOf, timeAt } from '#lib/machine/game-context.ts';
import { undealtReason, type GameActor, type UndealtReason } from '#lib/machine/game.ts';
import { toldHint, type HintActor, type ToldHint } from '#lib/machine/hint.ts';
import type { GameRecord, LogEntry } from '#lib/record/record.ts';

export interface GameState {
  readonly id: string;
  readonly board: Board;
  readonly rules: Rules;
  readonly log: readonly LogEntry[];
  readonly time: number;
  readonly start: number | null;
  readonly isPaused: boolean;
  readonly noDeal: UndealtReason | undefined;
}

/** The game as the interpreter drives it. Each call ends when the machines have their answer. */
export interface ConsoleGame {
  read(): GameState;
  /** Resolves to the game that took the move, which a restart on loss may have replaced since. */
  move(move: Move): Promise<GameState>;
  /** The hint's next stage, or undefined where it could not be worked out. */
  hint(): Promise<ToldHint | undefined>;
  /** Why the game was lost, or undefined where that could not be worked out. */
  verdict(): Promise<Verdict | undefined>;
  togglePause(): void;
  newGame(): Promise<void>;
}

export const settled = (game: GameActor): Promise<unknown> =>
  waitFor(game, (snapshot) => !snapshot.hasTag('dealing') && !snapshot.hasTag('judging'));

function stateOf(game: GameActor): GameState {
  const snapshot = game.getSnapshot();
  const { board, header, dealing, log } = snapshot.context;
  return {
    id: header.id,
    board,
    rules: header.rules,
    log,
    start: dealing.start,
    time: timeAt(snapshot.context, performance.now()),
    isPaused: snapshot.hasTag('paused'),
    noDeal: undealtReason(snapshot),
  };
}

/** Lets the console send the same events as the mouse, to the same machines. */
export const consoleGame = (
  game: GameActor,
  hint: HintActor,
  startNewGame: () => void,
  findVerdict: (record: GameRecord) => Promise<Verdict>,
): ConsoleGame => ({
  read: () => stateOf(game),
  async move(move) {
    await settled(game);
    let moved: GameState | undefined;
    const listening = game.on('moved', () => (moved = stateOf(game)));
    game.send({ ...move, at: performance.now() });
    await settled(game);
    listening.unsubscribe();
    return moved ?? stateOf(game);
  },
  async hint() {
    await settled(game);
    hint.send({ type: 'ask', at: performance.now() });
    return toldHint(await waitFor(hint, (snapshot) => !snapshot.matches('thinking')));
  },
  verdict: () => findVerdict(recordOf(game.getSnapshot().context)).catch(() => undefined),
  togglePause() {
    const type = game.getSnapshot().hasTag('paused') ? 'resume' : 'pause';
    game.send({ type, at: performance.now() });
  },
  async newGame() {
    startNewGame();
    await settled(game);
  },
});
