import type { Summary } from '#lib/record/summary.ts';
import { database } from './database.ts';

/** The summaries of one origin. It reads a bundle at a time, so a long history holds up no move. */
export async function summariesOf(origin: Summary['origin']): Promise<Summary[]> {
  const found: Summary[] = [];
  let cursor = await (await database()).transaction('summaries').store.openCursor();
  for (; cursor; cursor = await cursor.continue()) {
    // A damaged bundle can hold anything.
    found.push(...[cursor.value].flat().filter((summary) => summary?.origin === origin));
  }
  return found;
}
