// Reading and changing the stored games. Nothing leaves here unchecked.
import { problemOf, refuse } from '#lib/core/problem.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { summarise, type Summary } from '#lib/record/summary.ts';
import { breathe } from './breathe.ts';
import { database, type StoredGame } from './database.ts';
import { clearJournal, journalIds, readJournal } from './journal.ts';
import { claim, owns, withGame } from './ownership.ts';
import { putGames, putSummaries, write, type Entry } from './writes.ts';

export const entryOf = (record: GameRecord): Entry => ({ record, summary: summarise(record) });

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

export async function readGame(id: string): Promise<GameRecord> {
  const stored = await (await database()).get('games', id);
  return stored === undefined ? refuse({ code: 'missingGame' }) : checkStored(id, stored);
}

/** The stored game, or the `given` one that stands in for it until its first move. */
export async function readUnfinished(id: string, given: unknown): Promise<GameRecord | undefined> {
  const record = given ? parseRecord(given) : await readGame(id);
  return replay(record).outcome ? undefined : record;
}

/** A stored game, claimed so that this tab can go on with it. */
export async function takeGame(id: string): Promise<GameRecord> {
  if (!(await claim(id))) refuse({ code: 'gameInUse' });
  await recoverJournals([id]);
  return readGame(id);
}

export async function deleteGame(id: string): Promise<void> {
  const isDeleted = await withGame(id, async () => {
    clearJournal(id);
    await removeGame(id);
    return true;
  });
  if (!isDeleted) refuse({ code: 'gameInUse' });
}

/** Logs only grow, so the longer of two copies of a game is the later. */
function isLater(record: GameRecord, stored: StoredGame | undefined): boolean {
  if (stored === undefined) return true;
  const { version, log, time } = Object(stored?.record) as Partial<GameRecord>;
  if (version !== record.version || !Array.isArray(log) || time === undefined) return false;
  const shared = record.log.slice(0, log.length);
  const goesOn = record.log.length > log.length || record.time > time;
  return goesOn && JSON.stringify(shared) === JSON.stringify(log);
}

/** Stores, all or nothing, the games that are new or further on. Resolves to those. */
export const mergeGames = (
  entries: readonly Entry[],
  setAside: readonly (readonly [string, unknown])[] = [],
): Promise<Entry[]> =>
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
    const [fresh] = await mergeGames([entryOf(parseRecord(found))]);
    if (fresh?.summary.result === 'unfinished') await (await database()).put('meta', id, 'current');
  } catch (error) {
    if (problemOf(error).code === 'newerVersion') return;
    await mergeGames([], [[`journal ${id}`, found]]);
  }
  clearJournal(id);
}

/** Moves on what closed pages left in the journal. A live tab's journal is its own business. */
export async function recoverJournals(ids = journalIds()): Promise<void> {
  for (const id of ids) await withGame(id, () => recoverJournal(id));
}

const isSummary = (summary: Summary | null): boolean =>
  typeof summary?.id === 'string' &&
  typeof summary.category === 'string' &&
  Number.isFinite(summary.date + summary.time);

export async function readSummaries(): Promise<Summary[]> {
  await recoverJournals(journalIds().filter((id) => !owns(id)));
  return (await (await database()).getAll('summaries')).flat().filter(isSummary);
}

/**
 * Brings the summaries back in line with the records where the two differ in number.
 * Resolves to whether it had to. `report` hears of each record that could not be read.
 */
export async function mendSummaries(
  summaries: readonly Summary[],
  report: (error: unknown) => void,
): Promise<boolean> {
  const db = await database();
  if ((await db.count('games')) === summaries.length) return false;
  const missing = new Set(await db.getAllKeys('games'));
  const changes = new Map<string, Summary | null>();
  for (const { id } of summaries) if (!missing.delete(id)) changes.set(id, null);
  for (const id of missing) {
    await readGame(id).then((record) => changes.set(id, summarise(record)), report);
    await breathe();
  }
  await write((transaction) => putSummaries(transaction, changes));
  return true;
}
