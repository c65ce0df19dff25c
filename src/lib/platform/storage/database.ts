import {
  openDB,
  unwrap,
  wrap,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from 'idb';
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
  /** `current` is the id of the game to come back to. See `storeFor` for the rest. */
  meta: { key: IDBValidKey; value: unknown };
}

type Store = StoreNames<Schema>;
export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, Store[], 'readwrite'>;
type Upgrade = (
  db: Database,
  transaction: IDBPTransaction<Schema, Store[], 'versionchange'>,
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

/** An older database lacks these stores, and keeps what belongs in them in `meta`. */
export const storeFor = <Name extends 'insights' | 'training'>(
  { objectStoreNames }: Database | Transaction,
  name: Name,
): Name | 'meta' => ([...objectStoreNames].includes(name) ? name : 'meta');

const underWay = new Set<IDBTransaction>();

function follow(transaction: IDBTransaction): IDBTransaction {
  underWay.add(transaction);
  const end = (): boolean => underWay.delete(transaction);
  void wrap(transaction).done.then(end, end);
  return transaction;
}

export function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or is past stopping.
  }
}

let opening: Promise<Database> | undefined;
const forget = (): void => void (opening = undefined);

/** The first release opened no database on some pages, and may still be showing one of them. */
const wasHereBefore = async (): Promise<unknown> =>
  navigator.serviceWorker?.getRegistration().catch(() => undefined);

/**
 * Only a first visit's database is taken to the latest version. Raising an older one would cut off the tabs
 * of its release, which then lose their games, and no page can tell for sure that none is open.
 */
async function connect(version?: number): Promise<Database> {
  let isNew = false;
  const db: Database = await openDB<Schema>('tuanzi', version, {
    upgrade(upgrading, from, _to, transaction) {
      isNew = from === 0;
      follow(unwrap(transaction));
      for (const step of UPGRADES.slice(from, upgrading.version)) step(upgrading, transaction);
    },
    // Makes way for a newer version.
    blocking() {
      db.close();
      forget();
    },
    terminated: forget,
  });
  // Asking a newer database for this version fails, with a `VersionError`.
  if (!version && (isNew || db.version > UPGRADES.length)) {
    db.close();
    return connect(isNew && (await wasHereBefore()) ? undefined : UPGRADES.length);
  }
  const bare = unwrap(db as IDBPDatabase);
  bare.transaction = (...given) => follow(IDBDatabase.prototype.transaction.apply(bare, given));
  return db;
}

export function database(): Promise<Database> {
  opening ??= connect();
  opening.catch(forget);
  return opening;
}

/** WebKit freezes any transaction along with a page that is left, and it then blocks every other page. */
export function leaveDatabase(): void {
  underWay.forEach(abort);
  void opening?.then(
    (db) => db.close(),
    () => undefined,
  );
  forget();
}

/** The id of the game to come back to. */
export const currentGame = async (): Promise<string | undefined> =>
  (await (await database()).get('meta', 'current')) as string | undefined;

/** The best time of all games but `except`. */
export async function bestTime(category: string, except?: string): Promise<number | null> {
  const range = IDBKeyRange.bound([category, 0], [category, Infinity]);
  const { store } = (await database()).transaction('games');
  const first = await store.index('rank').openKeyCursor(range);
  return (first && first.primaryKey === except ? await first.continue() : first)?.key[1] ?? null;
}

export async function categoriesWithBests(): Promise<string[]> {
  const categories: string[] = [];
  let cursor = await (await database()).transaction('games').store.index('rank').openKeyCursor();
  for (; cursor; cursor = await cursor.continue([cursor.key[0], Infinity])) {
    categories.push(cursor.key[0]);
  }
  return categories;
}
