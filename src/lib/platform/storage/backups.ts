import { Refusal } from '#lib/core/problem.ts';
import { makeBackup, type BackupItem, type StoredEntry } from '#lib/formats/backup.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { covers } from '#lib/record/merge.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { yieldToPage } from '../yield-to-page.ts';
import { database } from './database.ts';
import { journalledGames, journalledTraining } from './journal.ts';
import { checkStored } from './library.ts';
import { readTraining } from './training.ts';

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
        // It is set aside by now, unless it is newer or storage is full.
        if (!(error instanceof Refusal) || error.problem.code === 'newerVersion')
          yield { setAside: [batch[index], stored] };
      }
      await yieldToPage();
    }
  }
  for (const key of await db.getAllKeys('setAside')) {
    yield { setAside: [key, await db.get('setAside', key)] };
  }
}

export interface Exported {
  readonly parts: readonly Blob[];
  readonly games: number;
  /** False where the database could not be read to its end. */
  readonly isWhole: boolean;
}

/** Holds the stored games, and those that storage has not taken: `unsaved`, and the journal's. */
export async function exportBackup(
  settings: Partial<Settings>,
  unsaved: readonly GameRecord[],
  unsavedTraining: readonly StoredEntry[] = [],
): Promise<Exported> {
  const isHeld = (game: GameRecord, by: readonly GameRecord[]): boolean =>
    by.some((copy) => copy.id === game.id && covers(copy, game));
  const journalled = journalledGames();
  let loose = [...unsaved, ...journalled.filter((game) => !isHeld(game, unsaved))];
  let [games, isWhole] = [0, true];

  async function* items(): AsyncIterable<BackupItem> {
    try {
      for await (const item of storedItems()) {
        if ('game' in item) {
          if (isHeld(item.game, loose)) continue;
          loose = loose.filter((game) => !isHeld(game, [item.game]));
          games++;
        }
        yield item;
      }
    } catch {
      isWhole = false;
    }
    games += loose.length;
    yield* loose.map((game) => ({ game }));
  }
  const training = await readTraining().catch(() => {
    isWhole = false;
    return [];
  });
  const entries = new Map<string, StoredEntry>();
  for (const entry of [...training, ...journalledTraining(), ...unsavedTraining])
    if (!entries.has(entry.id)) entries.set(entry.id, entry);
  const parts = await makeBackup(settings, items(), [...entries.values()]);
  return { parts, games, isWhole };
}
