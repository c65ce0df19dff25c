import type { StoredEntry } from '#lib/formats/backup.ts';
import { database } from './database.ts';
import { write } from './writes.ts';

export const readTraining = async (): Promise<StoredEntry[]> =>
  (await database()).getAll('training');

/** An entry that is here already stays as it is. Resolves to how many were new. */
export const addTraining = (entries: readonly StoredEntry[]): Promise<number> =>
  write(async (transaction) => {
    const store = transaction.objectStore('training');
    const known = await Promise.all(entries.map(({ id }) => store.getKey(id)));
    const fresh = entries.filter((_, index) => known[index] === undefined);
    await Promise.all(fresh.map((entry) => store.put(entry)));
    return fresh.length;
  });
