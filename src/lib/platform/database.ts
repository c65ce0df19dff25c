import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { GameRecord } from '#lib/record/record.ts';
import { competesForBest, type Summary } from '#lib/record/summary.ts';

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

const STORES = ['games', 'summaries', 'setAside', 'meta'] as const;
export type Write = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export interface Entry {
  readonly record: GameRecord;
  readonly summary: Summary;
}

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

/** Runs `work` as one transaction: all of it is stored, or none. */
export async function write<T>(work: (transaction: Write) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

export const bundleOf = (id: string): number =>
  [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) & 255, 0);

/** Replaces the summaries of these ids; one that maps to null is removed. */
export async function putSummaries(
  transaction: Write,
  changes: ReadonlyMap<string, Summary | null>,
): Promise<void> {
  const store = transaction.objectStore('summaries');
  const added = new Map<number, Summary[]>();
  for (const [id, summary] of changes) {
    const bundle = added.get(bundleOf(id)) ?? [];
    added.set(bundleOf(id), bundle);
    if (summary) bundle.push(summary);
  }
  await Promise.all(
    [...added].map(async ([key, summaries]) => {
      // A damaged bundle is dropped here, and rebuilt from the records when it is next read.
      const kept = [(await store.get(key)) ?? []]
        .flat()
        .filter((old) => old?.id && !changes.has(old.id));
      await store.put([...kept, ...summaries], key);
    }),
  );
}

export async function putGames(transaction: Write, entries: readonly Entry[]): Promise<void> {
  const games = transaction.objectStore('games');
  await Promise.all(
    entries.map(({ record, summary }) => {
      const rank: StoredGame['rank'] = [summary.category, summary.time];
      return games.put({ record, ...(competesForBest(summary) && { rank }) }, record.id);
    }),
  );
  await putSummaries(transaction, new Map(entries.map(({ summary }) => [summary.id, summary])));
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
