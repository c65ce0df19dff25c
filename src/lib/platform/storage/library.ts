// Reading and changing the stored games. Nothing leaves here unchecked.
import { problemOf, refuse } from '#lib/core/problem.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { migrate, RECORD_MIGRATIONS } from '#lib/record/migrations.ts';
import { summarise } from '#lib/record/summary.ts';
import { database, type StoredGame } from './database.ts';
import { clearJournal, journalIds, readJournal } from './journal.ts';
import { withGame } from './locks.ts';
import { putGames, putSummaries, write, type SummarisedGame } from './writes.ts';

export const withSummary = (record: GameRecord): SummarisedGame => ({
  record,
  summary: summarise(record),
});

const removeGame = (id: string, keepAside?: unknown): Promise<void> =>
  write(async (transaction) => {
    if (keepAside !== undefined) await transaction.objectStore('setAside').put(keepAside, id);
    await transaction.objectStore('games').delete(id);
    await putSummaries(transaction, new Map([[id, null]]));
  });

/** A record from a newer version is refused and left as it is; an unreadable one is set aside. */
export async function checkStored(id: string, stored: StoredGame | null): Promise<GameRecord> {
  try {
    const record = parseRecord(stored?.record);
    return record.id === id ? record : refuse({ code: 'badRecord', field: 'id' });
  } catch (error) {
    if (problemOf(error).code === 'newerVersion') throw error;
    await removeGame(id, stored);
    return refuse({ code: 'setAside' });
  }
}

/** The stored game, or its copy in the journal where that is further on. */
export async function findGame(id: string): Promise<GameRecord | undefined> {
  const stored = await (await database()).get('games', id);
  const journalled = journalledGame(id);
  if (journalled && isLater(journalled, stored)) return journalled;
  return stored === undefined ? undefined : checkStored(id, stored);
}

export const readGame = async (id: string): Promise<GameRecord> =>
  (await findGame(id)) ?? refuse({ code: 'missingGame' });

function journalledGame(id: string): GameRecord | undefined {
  try {
    return parseRecord(readJournal(id));
  } catch {
    // There is none, or it is for `recoverJournals` to set aside.
    return undefined;
  }
}

export async function deleteGame(id: string): Promise<void> {
  const isDeleted = await withGame(id, async () => {
    clearJournal(id);
    await removeGame(id);
    return true;
  });
  if (!isDeleted) refuse({ code: 'gameInUse' });
}

/** Undefined where the record is newer than this version, or past migrating. */
function migrated(record: unknown): unknown {
  try {
    return migrate(record, RECORD_MIGRATIONS);
  } catch {
    return undefined;
  }
}

/** Logs only grow, so the longer of two copies of a game is the later. */
function isLater(record: GameRecord, stored: StoredGame | undefined): boolean {
  if (stored === undefined) return true;
  const { version, log, time } = Object(migrated(stored?.record)) as Partial<GameRecord>;
  if (version !== record.version || !Array.isArray(log) || time === undefined) return false;
  const shared = record.log.slice(0, log.length);
  const goesOn = record.log.length > log.length || record.time > time;
  return goesOn && JSON.stringify(shared) === JSON.stringify(log);
}

/** Stores, all or nothing, the games that are new or further on. Resolves to those. */
export const mergeGames = (
  entries: readonly SummarisedGame[],
  setAside: readonly (readonly [string, unknown])[] = [],
): Promise<SummarisedGame[]> =>
  write(async (transaction) => {
    const games = transaction.objectStore('games');
    const unique = [...new Map(entries.map((entry) => [entry.record.id, entry])).values()];
    const isFresh = await Promise.all(
      unique.map(async ({ record }) => isLater(record, await games.get(record.id))),
    );
    const fresh = unique.filter((_, index) => isFresh[index]);
    await putGames(transaction, fresh);
    for (const [key, value] of setAside) await transaction.objectStore('setAside').put(value, key);
    return fresh;
  });

async function recoverJournal(id: string): Promise<void> {
  const found = readJournal(id);
  if (found === null) return clearJournal(id);
  try {
    const [fresh] = await mergeGames([withSummary(parseRecord(found))]);
    if (fresh?.summary.result === 'unfinished') await (await database()).put('meta', id, 'current');
  } catch (error) {
    if (problemOf(error).code === 'newerVersion') return;
    await mergeGames([], [[`journal ${id}`, found]]);
  }
  clearJournal(id);
}

/**
 * Moves on what closed pages left in the journal. A live tab's journal is its own business, and
 * what storage does not take now stays for the next time.
 */
export async function recoverJournals(ids = journalIds()): Promise<void> {
  for (const id of ids) await withGame(id, () => recoverJournal(id)).catch(() => undefined);
}
