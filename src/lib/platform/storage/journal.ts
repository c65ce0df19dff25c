// An IndexedDB write can be lost as a page unloads, so what is unsaved then goes to localStorage,
// which is synchronous. The next page to open moves it on.
import type { GameRecord } from '#lib/record/record.ts';
import { localKeys, readLocal, writeLocal } from './local.ts';

const JOURNAL = 'journal.';

export function writeJournal(record: GameRecord): void {
  const key = JOURNAL + record.id;
  // The pointer's path is the bulk of a record, and the least missed.
  if (!writeLocal(key, record)) writeLocal(key, { ...record, trace: undefined });
}

export const readJournal = (id: string): unknown => readLocal(JOURNAL + id);

export const clearJournal = (id: string): void => void writeLocal(JOURNAL + id, null);

/** Drops the journal's copy of a game that has been stored, unless it is further on. */
export function trimJournal({ id, log, time }: GameRecord): void {
  const kept = Object(readJournal(id)) as Partial<GameRecord>;
  if ((kept.log?.length ?? 0) <= log.length && (kept.time ?? 0) <= time) clearJournal(id);
}

export const journalIds = (): string[] =>
  localKeys().flatMap((key) => (key.startsWith(JOURNAL) ? key.slice(JOURNAL.length) : []));
