// Runs in the worker. It reads the file twice and keeps little of it: first to check all of it,
// so that a damaged backup changes nothing, and then to store it in batches.
import { Refusal, type Problem } from '#lib/core/problem.ts';
import { readBackup } from '#lib/formats/backup.ts';
import type { Progress } from '#lib/formats/envelope.ts';
import { parseFields } from '#lib/formats/record-schema.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { makeSieve } from './importing.ts';
import { mergeGames, withSummary } from './merging.ts';
import { addTraining } from './training.ts';
import type { SummarisedGame } from './writes.ts';

/** In log entries and pointer numbers: about 100 Expert games, and short enough a wait for a save. */
const BATCH_SIZE = 1_000_000;
const MOST_IN_BATCH = 1000;
const CHECKING_SHARE = 0.4;

export interface Restored {
  readonly added: number;
  readonly known: number;
  /** How many entries of training were new. */
  readonly trained: number;
  readonly settings: Partial<Settings>;
  /** The name of the error with which storage refused the rest. */
  readonly stoppedBy?: string;
}

async function store(
  file: Blob,
  settings: Partial<Settings>,
  onProgress: Progress,
): Promise<Restored> {
  let [added, known, trained, size] = [0, 0, 0, 0];
  const games: SummarisedGame[] = [];
  const setAside: [string, unknown][] = [];
  const sieve = makeSieve();
  let storing = Promise.resolve();
  /** Waits only for the batch before, so that the next is read while this one is written. */
  async function storeBatch(): Promise<void> {
    await storing;
    const batch = games.splice(0);
    size = 0;
    storing = mergeGames(batch, setAside.splice(0), sieve).then(({ length }) => {
      [added, known] = [added + length, known + batch.length - length];
    });
    // Its failure is met at the next wait.
    storing.catch(() => undefined);
  }
  try {
    for await (const item of readBackup(file, onProgress, parseFields)) {
      if ('training' in item) trained = await addTraining(item.training);
      if ('setAside' in item) setAside.push(item.setAside);
      if (!('game' in item)) continue;
      const { log, trace = [], layout, original = '' } = item.game;
      games.push(withSummary(item.game));
      size += log.length + trace.length + (layout?.length ?? 0) + original.length;
      if (size > BATCH_SIZE || games.length >= MOST_IN_BATCH) await storeBatch();
    }
    await storeBatch();
    await storing;
    return { added, known, trained, settings };
  } catch (error) {
    await storing.catch(() => undefined);
    return { added, known, trained, settings, stoppedBy: (error as Error).name };
  }
}

/** A refusal comes back as data, since an error loses its fields between threads. */
export async function restoreBackup(
  file: Blob,
  onProgress: Progress,
): Promise<Restored | { problem: Problem }> {
  let settings: Partial<Settings> = {};
  try {
    for await (const item of readBackup(file, (share) => onProgress(share * CHECKING_SHARE))) {
      if ('settings' in item) ({ settings } = item);
    }
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
  return store(file, settings, (share) =>
    onProgress(CHECKING_SHARE + share * (1 - CHECKING_SHARE)),
  );
}
