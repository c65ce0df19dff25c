// The cache of summaries, from which lists and charts are made.
import type { Insight } from '#lib/coach/insight.ts';
import { needsRereading, SUMMARY_VERSION, summarise, type Summary } from '#lib/record/summary.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { ask } from '../worker/client.ts';
import { yieldToPage } from '../yield-to-page.ts';
import { database, storeFor } from './database.ts';
import { journalIds } from './journal.ts';
import { readGame, recoverJournals } from './library.ts';
import { owns } from './locks.ts';
import { putCaches, write, type SummarisedGame } from './writes.ts';

/** So that a rebuild that is cut short keeps what it has done. */
const GAMES_PER_WRITE = 200;

const isSummary = (summary: Summary | null): boolean =>
  typeof summary?.id === 'string' &&
  typeof summary.category === 'string' &&
  Number.isFinite(summary.date + summary.time);

/** Those of an older version are among them, and serve until they are rebuilt. */
export async function readSummaries(report?: (error: unknown) => void): Promise<Summary[]> {
  await recoverJournals(
    journalIds().filter((id) => !owns(id)),
    report,
  );
  return (await (await database()).getAll('summaries')).flat().filter(isSummary);
}

/** An older release's import is read again from its original, and stored so. */
async function corrected(record: GameRecord): Promise<GameRecord> {
  if (!needsRereading(record)) return record;
  const fresh = await ask('reread', record);
  await write(async (transaction) => {
    const games = transaction.objectStore('games');
    // It may have been deleted meanwhile.
    const stored = await games.get(record.id);
    if (stored?.record.original === record.original) await games.put({ record: fresh }, record.id);
  });
  return fresh;
}

/**
 * Rebuilds the summaries that are missing or of an older version, and drops those without a game.
 * Resolves to whether there were any. `report` hears of each record that could not be read.
 */
export async function mendSummaries(
  summaries: readonly Summary[],
  report: (error: unknown) => void,
): Promise<boolean> {
  const due = new Set(await (await database()).getAllKeys('games'));
  const orphans = summaries.filter(({ id }) => !due.has(id)).map(({ id }) => id);
  for (const summary of summaries)
    if (summary.version >= SUMMARY_VERSION && !summary.needsRereading) due.delete(summary.id);
  const ids = [...due];
  if (orphans.length > 0) await write((transaction) => putCaches(transaction, [], orphans));
  for (let from = 0; from < ids.length; from += GAMES_PER_WRITE) {
    const games: SummarisedGame[] = [];
    for (const id of ids.slice(from, from + GAMES_PER_WRITE)) {
      await readGame(id)
        .then(corrected)
        .then((record) => games.push({ record, summary: summarise(record) }), report);
      await yieldToPage();
    }
    await write((transaction) => putCaches(transaction, games));
  }
  return orphans.length + ids.length > 0;
}

/** The cached insights, which `reviewing.ts` fills. Some may be of another version, or damaged: `fits` tells. */
export async function readInsights(): Promise<Insight[]> {
  const db = await database();
  const bundles = await db.getAll(storeFor(db, 'insights'), IDBKeyRange.upperBound(Infinity));
  return (bundles as Insight[][]).flat().filter((insight) => insight?.id);
}
