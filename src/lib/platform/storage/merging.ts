// Every game reaches the database here, by the rule in `record/merge.ts`.
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameWrite } from '#lib/machine/saver.ts';
import { covers, endOfFamily, familyOf, merge, type Family } from '#lib/record/merge.ts';
import { migrateRecord, RECORD_MIGRATIONS } from '#lib/record/migrations.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { summarise, summariseUnfinished, type Summary } from '#lib/record/summary.ts';
import type { StoredGame, Transaction } from './database.ts';
import { trimJournal } from './journal.ts';
import { askOnceToPersist } from './persistence.ts';
import { putSummaries, storedGameOf, write, type SummarisedGame } from './writes.ts';

export const withSummary = (record: GameRecord): SummarisedGame => ({
  record,
  summary: summarise(record),
});

/** Undefined where it is newer than this version, or past reading. */
function readCopy(stored: StoredGame, incoming: GameRecord): GameRecord | undefined {
  try {
    const copy = migrateRecord(stored.record, RECORD_MIGRATIONS) as GameRecord;
    // A game under way meets its own last state every second, too often to replay it each time.
    return covers(incoming, copy) ? copy : parseRecord(copy);
  } catch {
    return undefined;
  }
}

async function readFamily(transaction: Transaction, incoming: GameRecord): Promise<Family> {
  const games = transaction.objectStore('games');
  const range = IDBKeyRange.bound(familyOf(incoming.id), endOfFamily(incoming.id));
  const ids = await games.getAllKeys(range);
  const stored = ids.length > 0 ? await games.getAll(range) : [];
  const read = stored.map((game) => readCopy(game, incoming));
  return {
    copies: read.flatMap((copy, index) => (copy ? { ...copy, id: ids[index] } : [])),
    unread: ids.filter((_, index) => !read[index]),
  };
}

/** Resolves to the games that brought something new, each under the id that it was given. */
export async function putGames(
  transaction: Transaction,
  entries: readonly SummarisedGame[],
  isOnBoard: boolean,
): Promise<SummarisedGame[]> {
  const games = transaction.objectStore('games');
  const summaries = new Map<string, Summary | null>();
  const fresh: SummarisedGame[] = [];
  // Waiting for each request in turn would take most of a restore's time.
  const families = await Promise.all(entries.map(({ record }) => readFamily(transaction, record)));
  const met = new Set<string>();
  for (const [index, { record, summary }] of entries.entries()) {
    // Two of them may be copies of one game.
    const family = met.has(familyOf(record.id))
      ? await readFamily(transaction, record)
      : families[index];
    met.add(familyOf(record.id));
    const { id, moved, removed } = merge(family, record, isOnBoard);
    if (id === null) continue;
    const entry = { record: { ...record, id }, summary: { ...summary, id } };
    fresh.push(entry);
    for (const old of removed) {
      summaries.set(old, null);
      await games.delete(old);
    }
    for (const game of moved ? [entry, withSummary(moved)] : [entry]) {
      summaries.set(game.record.id, game.summary);
      // A failure aborts the transaction, and is reported with it.
      games.put(storedGameOf(game), game.record.id).catch(() => undefined);
    }
  }
  await putSummaries(transaction, summaries);
  return fresh;
}

/** Picks the games to store. */
export type Sieve = (
  transaction: Transaction,
  games: readonly SummarisedGame[],
) => Promise<readonly SummarisedGame[]>;

/** Stores, all or nothing, the games that are new or further on. Resolves to those. */
export const mergeGames = (
  entries: readonly SummarisedGame[],
  setAside: readonly (readonly [string, unknown])[] = [],
  sieve?: Sieve,
): Promise<SummarisedGame[]> =>
  write(async (transaction) => {
    for (const [key, value] of setAside) await transaction.objectStore('setAside').put(value, key);
    return putGames(transaction, (await sieve?.(transaction, entries)) ?? entries, false);
  });

/** Stores a game that this tab is playing, or has played. */
export async function saveGame(
  { record, as }: GameWrite,
  summary = as === 'over' ? summarise(record) : summariseUnfinished(record),
): Promise<void> {
  await write(async (transaction) => {
    const meta = transaction.objectStore('meta');
    const [fresh] = await putGames(transaction, [{ record, summary }], true);
    if (as === 'current') await meta.put(fresh?.record.id ?? record.id, 'current');
    else if ((await meta.get('current')) === record.id) await meta.delete('current');
  });
  trimJournal(record);
  if (as === 'over') void askOnceToPersist();
}
