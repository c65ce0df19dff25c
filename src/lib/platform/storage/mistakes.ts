// Runs in the worker, which reads the games itself.
import { mistakesOf } from '#lib/coach/training/mistakes.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import type { Mistake } from '#lib/formats/training.ts';
import { database } from './database.ts';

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
