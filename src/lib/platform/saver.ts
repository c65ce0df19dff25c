import { outcomeOf } from '#lib/core/board.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import type { GameActor } from '#lib/machine/game.ts';
import { summarise } from '#lib/record/summary.ts';
import { putGames, write } from './database.ts';

/** Saving is a subscriber: the machine knows nothing of storage. */
export function saveGames(game: GameActor, onError: (error: unknown) => void): () => void {
  let savedLog: unknown;
  return game.subscribe(({ context }) => {
    if (context.log === savedLog || !outcomeOf(context.board, context.rules)) return;
    savedLog = context.log;
    const record = recordOf(context);
    write((transaction) => putGames(transaction, [{ record, summary: summarise(record) }])).catch(
      onError,
    );
  }).unsubscribe;
}
