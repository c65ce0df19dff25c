// An IndexedDB write can be lost as a page unloads, so what is unsaved then goes to localStorage,
// which is synchronous. The next page to open moves it on.
import { parseRecord } from '#lib/formats/record-schema.ts';
import { covers, freeId } from '#lib/record/merge.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { localKeys, readLocal, writeLocal } from './local.ts';

const JOURNAL = 'journal.';

export function writeJournal(record: GameRecord): void {
  // Without locks, another tab may have left its own copy of the game here.
  const other = journalledGame(record.id);
  if (other && covers(other, record)) return;
  if (other && !covers(record, other)) {
    const id = freeId(record.id, journalIds());
    writeLocal(JOURNAL + id, { ...other, id });
  }
  const key = JOURNAL + record.id;
  // The pointer's path is the bulk of a record, and the least missed.
  if (!writeLocal(key, record)) writeLocal(key, { ...record, trace: undefined });
}

export const readJournal = (id: string): unknown => readLocal(JOURNAL + id);

export const clearJournal = (id: string): void => void writeLocal(JOURNAL + id, null);

export function journalledGame(id: string): GameRecord | undefined {
  const found = readJournal(id);
  try {
    return found === null ? undefined : parseRecord(found);
  } catch {
    // It is for `recoverJournals` to set aside.
    return undefined;
  }
}

/** Drops the journal's copy of a game that has been stored, unless it has more. */
export function trimJournal(stored: GameRecord): void {
  const kept = journalledGame(stored.id);
  if (kept && covers(stored, kept)) clearJournal(stored.id);
}

export const journalledGames = (): GameRecord[] =>
  journalIds().flatMap((id) => journalledGame(id) ?? []);

export const journalIds = (): string[] =>
  localKeys().flatMap((key) => (key.startsWith(JOURNAL) ? key.slice(JOURNAL.length) : []));
