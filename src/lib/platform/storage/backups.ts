import { problemOf } from '#lib/core/problem.ts';
import { makeBackup, parseBackup, type BackupItem } from '#lib/formats/backup.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { yieldToPage } from '../yield-to-page.ts';
import { database } from './database.ts';
import { checkStored, withSummary, mergeGames, recoverJournals } from './library.ts';
import type { SummarisedGame } from './writes.ts';

const GAMES_PER_READ = 500;

async function* storedItems(): AsyncIterable<BackupItem> {
  const db = await database();
  const ids = await db.getAllKeys('games');
  for (let from = 0; from < ids.length; from += GAMES_PER_READ) {
    const batch = ids.slice(from, from + GAMES_PER_READ);
    const { store } = db.transaction('games');
    const games = await Promise.all(batch.map((id) => store.get(id)));
    for (const [index, stored] of games.entries()) {
      if (stored === undefined) continue;
      try {
        yield { game: await checkStored(batch[index], stored) };
      } catch (error) {
        // One game that cannot be read back must not spoil the file for the rest.
        if (problemOf(error).code === 'newerVersion') yield { setAside: [batch[index], stored] };
      }
      await yieldToPage();
    }
  }
  for (const key of await db.getAllKeys('setAside')) {
    yield { setAside: [key, await db.get('setAside', key)] };
  }
}

export async function exportBackup(settings: Partial<Settings>): Promise<Blob[]> {
  await recoverJournals();
  return makeBackup(settings, storedItems());
}

export interface Merged {
  readonly added: number;
  readonly known: number;
  readonly settings: Partial<Settings>;
}

export async function importBackup(file: Blob): Promise<Merged> {
  const { games, setAside, settings } = await parseBackup(file, yieldToPage);
  const entries: SummarisedGame[] = [];
  for (const record of games) {
    entries.push(withSummary(record));
    await yieldToPage();
  }
  const { length: added } = await mergeGames(entries, setAside);
  return { added, known: games.length - added, settings };
}
