import type { GameRecord } from '#lib/record/record.ts';
import { database } from './database.ts';
import { journalIds } from './journal.ts';
import { readLocal } from './local.ts';
import { canLock, claim, release } from './ownership.ts';

/** After a reload, the page before this one may hold its lock for a moment longer. */
const RELOAD_WAIT_MS = 600;

/** The unfinished game to come back to, claimed for this tab: its own, or else the latest. */
export async function gameToResume(): Promise<GameRecord | undefined> {
  const tabGame = readLocal('tabGame', 'sessionStorage');
  const isReload = typeof tabGame === 'string';
  const isFree = isReload && (await claim(tabGame, RELOAD_WAIT_MS));
  const db = await database();
  // The checks on stored games load only where there is one to check.
  if (journalIds().length > 0) await (await import('./library.ts')).recoverJournals();
  const id = isReload ? tabGame : canLock() ? await db.get('meta', 'current') : undefined;
  if (!id || !(isReload ? isFree : await claim(id))) return undefined;
  const isStored = (await db.getKey('games', id)) !== undefined;
  const given = isStored ? null : readLocal('givenGame', 'sessionStorage');
  const record =
    isStored || given ? await (await import('./library.ts')).readUnfinished(id, given) : undefined;
  if (!record) release(id);
  return record;
}
