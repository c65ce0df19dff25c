// An imported game may be here already under another id: played here, or read from another format.
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { holdsGame } from '#lib/record/same-game.ts';
import type { Summary } from '#lib/record/summary.ts';
import type { StoredGame, Transaction } from './database.ts';
import { putGames, type Sieve } from './merging.ts';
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

interface Index {
  readonly note: (summary: Summary) => void;
  readonly list: (transaction: Transaction) => Promise<void>;
  readonly idsOn: (summary: Summary) => readonly string[];
  readonly findCopy: (
    transaction: Transaction,
    game: SummarisedGame,
  ) => Promise<string | undefined>;
}

/** Lists the stored games by board once, in the first transaction that it is given. */
function makeIndex(): Index {
  const idsByBoard = new Map<Summary['board'], string[]>();
  let isListed = false;

  function note({ board, id }: Summary): void {
    if (!idsByBoard.get(board)?.push(id)) idsByBoard.set(board, [id]);
  }

  async function list(transaction: Transaction): Promise<void> {
    if (!isListed)
      (await transaction.objectStore('summaries').getAll()).flat().filter(Boolean).forEach(note);
    isListed = true;
  }

  const idsOn = ({ board }: Summary): readonly string[] => idsByBoard.get(board) ?? [];

  async function findCopy(
    transaction: Transaction,
    game: SummarisedGame,
  ): Promise<string | undefined> {
    for (const id of idsOn(game.summary))
      if (holds(await transaction.objectStore('games').get(id), game.record)) return id;
  }

  return { note, list, idsOn, findCopy };
}

/** For one batch of files, whose games it also compares with each other. */
export function makeImporter(): Importer {
  const { note, list, findCopy } = makeIndex();
  return (game) =>
    write(async (transaction) => {
      await list(transaction);
      const copy = await findCopy(transaction, game);
      const [fresh] = copy ? [] : await putGames(transaction, [game], false);
      if (fresh) note(fresh.summary);
      return { id: copy ?? (fresh ?? game).record.id, isNew: fresh !== undefined };
    });
}

/** For one backup: leaves out its imported games that were here before under another id. */
export function makeSieve(): Sieve {
  const { list, idsOn, findCopy } = makeIndex();
  return async (transaction, games) => {
    await list(transaction);
    const kept: SummarisedGame[] = [];
    for (const game of games) {
      const { id, origin } = game.record;
      const mayHaveCopy = origin.kind === 'import' && !idsOn(game.summary).includes(id);
      if (!mayHaveCopy || !(await findCopy(transaction, game))) kept.push(game);
    }
    return kept;
  };
}
