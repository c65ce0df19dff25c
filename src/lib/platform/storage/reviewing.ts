// Runs in the worker, which reads the games itself: the page never holds a record for this.
import { insightOf, type Insight } from '#lib/coach/insight.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { GameRecord } from '#lib/record/record.ts';
import type { Mistake } from '#lib/training/log.ts';
import { mistakesOf } from '#lib/training/puzzles/mistakes.ts';
import { database, type StoredGame } from './database.ts';
import { putBundled, write } from './writes.ts';

/** Tells two copies of one game apart. */
const stampOf = ({ date, time, log }: GameRecord): string => `${date} ${time} ${log.length}`;

function review(stored: StoredGame | undefined): { insight: Insight; stamp: string }[] {
  try {
    const record = parseRecord(stored?.record);
    return [{ insight: insightOf(record), stamp: stampOf(record) }];
  } catch {
    // One game that is gone or past reading must not hold up the rest. The page counts them.
    return [];
  }
}

/** Makes and stores the insights of these games, and resolves to them. */
export async function reviewStored(ids: readonly string[]): Promise<Insight[]> {
  const db = await database();
  const made = (await Promise.all(ids.map((id) => db.get('games', id)))).flatMap(review);
  return write(async (transaction) => {
    // A game may have been changed or deleted while it was being reviewed.
    const games = transaction.objectStore('games');
    const now = await Promise.all(made.map(({ insight }) => games.get(insight.id)));
    const fresh = made
      .filter(({ stamp }, index) => now[index] && stampOf(now[index].record) === stamp)
      .map(({ insight }) => insight);
    await putBundled(transaction, 'insights', new Map(fresh.map((one) => [one.id, one])));
    return fresh;
  });
}

/** The mistakes of each game. Null for one that is gone or past reading, which must not hold up the rest. */
export const findMistakes = (ids: readonly string[]): Promise<(Mistake[] | null)[]> =>
  Promise.all(
    ids.map(async (id) => {
      try {
        return mistakesOf(parseRecord((await (await database()).get('games', id))?.record));
      } catch {
        return null;
      }
    }),
  );
