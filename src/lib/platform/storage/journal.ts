// An IndexedDB write can be lost as a page unloads, so what is unsaved then goes to localStorage,
// which is synchronous. So does all that the database refuses. The next page to open moves it on.
import type { StoredEntry } from '#lib/formats/backup.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { covers, freeId } from '#lib/record/merge.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { localKeys, readLocal, writeLocal } from './local.ts';

const JOURNAL = 'journal.';
const TRAINING = 'training.';

/** Returns whether the journal has the game. */
export function writeJournal(record: GameRecord): boolean {
  // Without locks, another tab may have left its own copy of the game here.
  const other = journalledGame(record.id);
  if (other && covers(other, record)) return true;
  if (other && !covers(record, other)) {
    const id = freeId(record.id, journalIds());
    writeLocal(JOURNAL + id, { ...other, id });
  }
  const key = JOURNAL + record.id;
  if (writeLocal(key, record)) return true;
  // The pointer's path is the bulk of a record, and the least missed.
  for (const id of journalIds()) {
    const { trace, ...rest } = Object(readJournal(id)) as Partial<GameRecord>;
    if (trace) writeLocal(JOURNAL + id, rest);
  }
  return writeLocal(key, { ...record, trace: undefined });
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

export const journalIds = (): string[] => localKeys(JOURNAL);

export const journalEntry = (entry: StoredEntry): boolean => writeLocal(TRAINING + entry.id, entry);

export const trimTraining = (stored: readonly StoredEntry[]): void =>
  stored.forEach(({ id }) => writeLocal(TRAINING + id, null));

export const journalledTraining = (): StoredEntry[] =>
  localKeys(TRAINING).flatMap((id) => {
    const entry = Object(readLocal(TRAINING + id)) as StoredEntry;
    return entry.id === id ? entry : [];
  });
