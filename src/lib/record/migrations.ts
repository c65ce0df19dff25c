// Every reader brings an older record up to date here, before it checks it.
import { refuse } from '#lib/core/problem.ts';

type Stored = Readonly<Record<string, unknown>>;
export type Migration = (older: Stored) => Stored;

/** The first takes version 1 to 2, and so on. A released step never changes. */
export const RECORD_MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds rules, notes and origins, which the first release must not read past.
  (older) => older,
];

/**
 * A game on another grid has this version, so that a release which knows only squares refuses it.
 * Squares keep theirs, and such a release still reads them. The next migration must pass over it.
 */
export const OTHER_GRID_VERSION = 3;

/** The format version that stored data claims, or 0 where it claims none. */
export function versionOf(data: unknown): number {
  const { version } = Object(data) as Stored;
  return typeof version === 'number' && Number.isInteger(version) && version > 0 ? version : 0;
}

/** Data that claims no version is passed on as it is, for the reader's checks to refuse. */
export function migrate(data: unknown, steps: readonly Migration[]): unknown {
  const from = versionOf(data);
  if (from === 0) return data;
  if (from > steps.length + 1) refuse({ code: 'newerVersion' });
  try {
    return steps
      .slice(from - 1)
      .reduce(
        (older, step, done) => ({ ...step(older), version: from + done + 1 }),
        data as Stored,
      );
  } catch {
    // A step meets data that nothing has checked yet.
    return refuse({ code: 'badRecord', field: 'version' });
  }
}

export const migrateRecord = (data: unknown, steps: readonly Migration[]): unknown =>
  versionOf(data) === OTHER_GRID_VERSION && 'grid' in Object(data) ? data : migrate(data, steps);
