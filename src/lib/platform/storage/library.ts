// Reading and changing the stored games. Nothing leaves here unchecked.
import { problemOf, refuse, Refusal } from '#lib/core/problem.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { covers } from '#lib/record/merge.ts';
import { database, type StoredGame } from './database.ts';
import { clearJournal, journalIds, journalledGame, readJournal } from './journal.ts';
import { withGame } from './locks.ts';
import { mergeGames, saveGame, withSummary } from './merging.ts';
import { putSummaries, write } from './writes.ts';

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

/** The stored game, or the journal's copy where that has anything more. */
export async function findGame(id: string): Promise<GameRecord | undefined> {
  const stored = await (await database()).get('games', id);
  const record = stored === undefined ? undefined : await checkStored(id, stored);
  const journalled = journalledGame(id);
  return journalled && !(record && covers(record, journalled)) ? journalled : record;
}

export const readGame = async (id: string): Promise<GameRecord> =>
  (await findGame(id)) ?? refuse({ code: 'missingGame' });

export async function deleteGame(id: string): Promise<void> {
  const isDeleted = await withGame(id, async () => {
    clearJournal(id);
    await removeGame(id);
    return true;
  });
  if (!isDeleted) refuse({ code: 'gameInUse' });
}

async function recoverJournal(id: string): Promise<void> {
  const found = readJournal(id);
  if (found === null) return clearJournal(id);
  try {
    const { record, summary } = withSummary(parseRecord(found));
    await saveGame({ record, as: summary.result === 'unfinished' ? 'current' : 'over' }, summary);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.problem.code === 'newerVersion') return;
    await mergeGames([], [[`journal ${id}`, found]]);
  }
  clearJournal(id);
}

/**
 * Moves on what closed pages left in the journal. A live tab's journal is its own business, and
 * what storage does not take now stays for the next time.
 */
export async function recoverJournals(
  ids = journalIds(),
  report: (error: unknown) => void = () => undefined,
): Promise<void> {
  for (const id of ids) await withGame(id, () => recoverJournal(id)).catch(report);
}
