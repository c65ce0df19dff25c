import type { StoredEntry } from '#lib/formats/backup.ts';
import { database, storeFor } from './database.ts';
import { journalledTraining, trimTraining } from './journal.ts';
import { askOnceToPersist } from './persistence.ts';
import { noteChange, write } from './writes.ts';

/** An entry's key where it is kept in `meta`. Those stay there if the database gains the store. */
const keyInMeta = (id: string): string[] => ['training', id];

/** An entry that is here already stays as it is. Resolves to how many were new. */
export const addTraining = (entries: readonly StoredEntry[]): Promise<number> =>
  write(async (transaction) => {
    const meta = transaction.objectStore('meta');
    const store =
      storeFor(transaction, 'training') === 'training'
        ? transaction.objectStore('training')
        : undefined;
    const known = await Promise.all(
      entries.map(async ({ id }) => (await store?.getKey(id)) ?? meta.getKey(keyInMeta(id))),
    );
    const fresh = entries.filter((_, index) => known[index] === undefined);
    await Promise.all(
      fresh.map((entry) => store?.put(entry) ?? meta.put(entry, keyInMeta(entry.id))),
    );
    if (fresh.length > 0) noteChange(transaction, 'training');
    return fresh.length;
  });

export async function saveTraining(entries: readonly StoredEntry[]): Promise<void> {
  await addTraining(entries);
  trimTraining(entries);
  void askOnceToPersist();
}

/** It first moves on what the journal has. What storage does not take stays there. */
export async function readTraining(): Promise<StoredEntry[]> {
  const journalled = journalledTraining();
  if (journalled.length > 0) await saveTraining(journalled).catch(() => undefined);
  const db = await database();
  const inMeta = await db.getAll('meta', IDBKeyRange.bound(['training'], ['training', []]));
  const stored = storeFor(db, 'training') === 'training' ? await db.getAll('training') : [];
  return [...(inMeta as StoredEntry[]), ...stored];
}
