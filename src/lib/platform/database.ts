import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { GameRecord } from '#lib/record/record.ts';
import type { Summary } from '#lib/record/summary.ts';

export interface StoredGame {
  readonly record: GameRecord;
  /** Category and time, on the wins that compete: the first in the index is the best. */
  readonly rank?: [category: string, time: number];
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { rank: [string, number] } };
  /** In 256 bundles, because reading 100,000 separate entries takes seconds. */
  summaries: { key: number; value: Summary[] };
  /** Whatever could not be read, kept as it was found. */
  setAside: { key: string; value: unknown };
  /** `current` is the id of the game to come back to. */
  meta: { key: string; value: string };
}

export const STORES = ['games', 'summaries', 'setAside', 'meta'] as const;
export type Write = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void (opening = undefined);
  opening ??= openDB<Schema>('tuanzi', 1, {
    upgrade(db) {
      for (const name of STORES) {
        if (name === 'games') db.createObjectStore(name).createIndex('rank', 'rank');
        else db.createObjectStore(name);
      }
    },
    // Makes way for a newer version in another tab.
    blocking: () => void opening?.then((db) => db.close()).then(forget),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export async function bestTime(category: string): Promise<number | null> {
  const range = IDBKeyRange.bound([category, 0], [category, Infinity]);
  const cursor = await (
    await database()
  )
    .transaction('games')
    .store.index('rank')
    .openKeyCursor(range);
  return cursor?.key[1] ?? null;
}
