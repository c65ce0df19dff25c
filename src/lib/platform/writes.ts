import type { GameRecord } from '#lib/record/record.ts';
import {
  competesForBest,
  summarise,
  summariseUnfinished,
  type Summary,
} from '#lib/record/summary.ts';
import { database, STORES, type StoredGame, type Write } from './database.ts';

export interface Entry {
  readonly record: GameRecord;
  readonly summary: Summary;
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

const bundleOf = (id: string): number =>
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

/** `current` is the game to come back to; a `left` one is unfinished, but has been replaced. */
export async function saveGame(record: GameRecord, as: 'current' | 'left' | 'over'): Promise<void> {
  const summary = as === 'over' ? summarise(record) : summariseUnfinished(record);
  await write(async (transaction) => {
    const meta = transaction.objectStore('meta');
    await putGames(transaction, [{ record, summary }]);
    if (as === 'current') await meta.put(record.id, 'current');
    else if ((await meta.get('current')) === record.id) await meta.delete('current');
  });
  if (summary.result === 'won') void navigator.storage?.persist?.().catch(() => false);
}
