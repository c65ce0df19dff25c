import type { Insight } from '#lib/coach/insight.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { competesForBest, type Summary } from '#lib/record/summary.ts';
import { tellOtherTabs, type StoredChange } from './changes.ts';
import { abort, database, storeFor, type StoredGame, type Transaction } from './database.ts';

export interface SummarisedGame {
  readonly record: GameRecord;
  readonly summary: Summary;
}

interface Bundled {
  summaries: Summary;
  insights: Insight;
}

/** Runs `work` as one transaction: all of it is stored, or none. */
export async function write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const db = await database();
  const transaction = db.transaction([...db.objectStoreNames], 'readwrite');
  try {
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    abort(transaction);
    // Its requests say only that it was aborted, and not that storage is full.
    throw transaction.error ?? error;
  }
}

/** Tells the other tabs, if the write goes through. */
export const noteChange = (transaction: Transaction, change: StoredChange): void =>
  transaction.addEventListener('complete', () => tellOtherTabs(change));

export const bundleOf = (id: string): number =>
  [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) & 255, 0);

/** Replaces the entries of these ids in a bundled cache; one that maps to null is removed. */
export async function putBundled<Name extends keyof Bundled>(
  transaction: Transaction,
  name: Name,
  changes: ReadonlyMap<string, Bundled[Name] | null>,
): Promise<void> {
  const store = transaction.objectStore(
    name === 'insights' ? storeFor(transaction, 'insights') : 'summaries',
  );
  const added = new Map<number, Bundled[Name][]>();
  for (const [id, entry] of changes) {
    const bundle = added.get(bundleOf(id)) ?? [];
    added.set(bundleOf(id), bundle);
    if (entry) bundle.push(entry);
  }
  await Promise.all(
    [...added].map(async ([key, entries]) => {
      const found = [(await store.get(key)) ?? []].flat() as Bundled[Name][];
      // A damaged bundle is dropped here, and rebuilt from the records when it is next read.
      const kept = found.filter((old) => old?.id && !changes.has(old.id));
      if (entries.length === 0 && kept.length === found.length) return;
      await store.put([...kept, ...entries], key);
    }),
  );
}

/** Other tabs hear of a game as it begins and ends, and not of each second between. */
let lastChanged = '';

/** Replaces the summaries of these ids, or removes them. Either way their insights are stale. */
export async function putSummaries(
  transaction: Transaction,
  changes: ReadonlyMap<string, Summary | null>,
): Promise<void> {
  // A game under way is saved every second, and no insight is read for it until it ends.
  const ended = [...changes].filter(([, summary]) => summary?.result !== 'unfinished');
  const ids = String([...changes.keys()]);
  if (ended.length > 0 || (changes.size > 0 && ids !== lastChanged))
    noteChange(transaction, 'games');
  lastChanged = ids;
  await Promise.all([
    putBundled(transaction, 'summaries', changes),
    putBundled(transaction, 'insights', new Map(ended.map(([id]) => [id, null]))),
  ]);
}

export const storedGameOf = ({ record, summary }: SummarisedGame): StoredGame => ({
  record,
  ...(competesForBest(summary) && { rank: [summary.category, summary.time] }),
});

/**
 * Stores rebuilt summaries and ranks, and drops those of `orphans`. It looks at the games again
 * first, since they may have been saved or deleted while the summaries were being made.
 */
export async function putCaches(
  transaction: Transaction,
  rebuilt: readonly SummarisedGame[],
  orphans: readonly string[] = [],
): Promise<void> {
  const games = transaction.objectStore('games');
  const changes = new Map<string, Summary | null>();
  for (const id of orphans) if ((await games.getKey(id)) === undefined) changes.set(id, null);
  for (const { record, summary } of rebuilt) {
    const stored = await games.get(record.id);
    if (stored?.record.log.length !== record.log.length) continue;
    changes.set(record.id, summary);
    const fresh = storedGameOf({ record: stored.record, summary });
    if (String(fresh.rank) !== String(stored.rank)) await games.put(fresh, record.id);
  }
  await putSummaries(transaction, changes);
}
