import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Insight } from '#lib/coach/insight.ts';
import type { StoredEntry } from '#lib/formats/backup.ts';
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
  /** In the same bundles. */
  insights: { key: number; value: Insight[] };
  training: { key: string; value: StoredEntry };
  /** Whatever could not be read, kept as it was found. */
  setAside: { key: string; value: unknown };
  /** `current` is the id of the game to come back to. */
  meta: { key: string; value: string };
}

export const STORES = ['games', 'summaries', 'insights', 'training', 'setAside', 'meta'] as const;
export type Database = IDBPDatabase<Schema>;
export type Write = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;
type Upgrade = (
  db: Database,
  transaction: IDBPTransaction<Schema, (typeof STORES)[number][], 'versionchange'>,
) => void;

/**
 * The first makes version 1, the next takes it to 2, and so on. A released step never changes.
 * They shape the stores only: records are migrated as they are read, and caches are rebuilt.
 */
export const UPGRADES: readonly Upgrade[] = [
  (db) => {
    db.createObjectStore('games').createIndex('rank', 'rank');
    for (const name of ['summaries', 'setAside', 'meta'] as const) db.createObjectStore(name);
  },
  (db) => void db.createObjectStore('insights'),
  (db) => void db.createObjectStore('training', { keyPath: 'id' }),
];

/** `onLost` is called when the connection ends, as it does to make way for a newer version. */
export async function openDatabase(
  upgrades: readonly Upgrade[],
  onLost: () => void,
): Promise<Database> {
  const db: Database = await openDB<Schema>('tuanzi', upgrades.length, {
    upgrade(upgrading, from, _to, transaction) {
      for (const upgrade of upgrades.slice(from)) upgrade(upgrading, transaction);
    },
    blocking() {
      db.close();
      onLost();
    },
    terminated: onLost,
  });
  return db;
}

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  const forget = (): void => void (opening = undefined);
  opening ??= openDatabase(UPGRADES, forget);
  opening.catch(forget);
  return opening;
}

export function disconnect(): void {
  void opening?.then(
    (db) => db.close(),
    () => undefined,
  );
  opening = undefined;
}

export async function bestTime(category: string): Promise<number | null> {
  const range = IDBKeyRange.bound([category, 0], [category, Infinity]);
  const { store } = (await database()).transaction('games');
  return (await store.index('rank').openKeyCursor(range))?.key[1] ?? null;
}

export async function categoriesWithBests(): Promise<string[]> {
  const categories: string[] = [];
  let cursor = await (await database()).transaction('games').store.index('rank').openKeyCursor();
  for (; cursor; cursor = await cursor.continue([cursor.key[0], Infinity])) {
    categories.push(cursor.key[0]);
  }
  return categories;
}
