// An imported game may be here already under another id: played here, or read from another format.
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { holdsGame } from '#lib/record/same-game.ts';
import type { Summary } from '#lib/record/summary.ts';
import type { StoredGame, Write } from './database.ts';
import { putGames } from './merging.ts';
import { write, type SummarisedGame } from './writes.ts';

/** Resolves to the id under which the history has the game. */
export type Importer = (game: SummarisedGame) => Promise<{ id: string; isNew: boolean }>;

function holds(stored: StoredGame | undefined, imported: GameRecord): boolean {
  try {
    return holdsGame(parseRecord(stored?.record), imported);
  } catch {
    // It is gone, or past reading.
    return false;
  }
}

/** For one batch of files: it lists the stored games by board once, and adds its own to the list. */
export function makeImporter(): Importer {
  const idsByBoard = new Map<Summary['board'], string[]>();
  let isListed = false;

  function note({ board, id }: Summary): void {
    if (!idsByBoard.get(board)?.push(id)) idsByBoard.set(board, [id]);
  }

  async function findCopy(transaction: Write, game: SummarisedGame): Promise<string | undefined> {
    if (!isListed)
      (await transaction.objectStore('summaries').getAll()).flat().filter(Boolean).forEach(note);
    isListed = true;
    for (const id of idsByBoard.get(game.summary.board) ?? [])
      if (holds(await transaction.objectStore('games').get(id), game.record)) return id;
  }

  return (game) =>
    write(async (transaction) => {
      const copy = await findCopy(transaction, game);
      const [fresh] = copy ? [] : await putGames(transaction, [game], false);
      if (fresh) note(fresh.summary);
      return { id: copy ?? (fresh ?? game).record.id, isNew: fresh !== undefined };
    });
}
