import { refuse } from '#lib/core/problem.ts';
import { versionOf } from '#lib/record/migrations.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { jsonLine, MEGABYTE, seal, unseal } from './envelope.ts';
import { parseRecord } from './record-schema.ts';
import { makeSettings, parseSettings, SETTINGS_VERSION, type Settings } from './settings.ts';

const MOST_BACKUP_BYTES = 512 * MEGABYTE;
/** Leaves room under the limit for the game that crosses it. */
const PART_BYTES = 400 * MEGABYTE;

/** One line of a backup. What could not be read is carried along as it was found. */
export type BackupItem = { game: GameRecord } | { setAside: [key: string, value: unknown] };

export interface Backup {
  readonly settings: Partial<Settings>;
  readonly games: readonly GameRecord[];
  readonly setAside: readonly (readonly [key: string, value: unknown])[];
}

/** One file, unless the history is too large to be read back from one. */
export async function makeBackup(
  settings: Partial<Settings>,
  items: AsyncIterable<BackupItem> | Iterable<BackupItem>,
): Promise<Blob[]> {
  const parts: Blob[] = [];
  const first = jsonLine({ settings: makeSettings(settings) });
  let lines = [first];
  let bytes = 0;
  for await (const item of items) {
    if (bytes > PART_BYTES) {
      parts.push(await seal('backup', lines));
      [lines, bytes] = [[first], 0];
    }
    const line = jsonLine(item);
    lines.push(line);
    bytes += line.length;
  }
  return [...parts, await seal('backup', lines)];
}

/** Reads and checks the whole file, so that storing it can be all or nothing. */
export async function parseBackup(file: Blob, yieldToPage?: () => Promise<void>): Promise<Backup> {
  const [first, ...items] = await unseal(file, 'backup', MOST_BACKUP_BYTES);
  const { settings } = Object(first) as { settings?: unknown };
  if (versionOf(settings) > SETTINGS_VERSION) refuse({ code: 'newerVersion' });
  if (versionOf(settings) === 0) refuse({ code: 'altered' });
  const games: GameRecord[] = [];
  const setAside: [string, unknown][] = [];
  for (const item of items) {
    const { game, setAside: kept } = Object(item) as Record<string, unknown>;
    if (Array.isArray(kept) && typeof kept[0] === 'string') setAside.push([kept[0], kept[1]]);
    else games.push(parseRecord(game));
    await yieldToPage?.();
  }
  return { settings: parseSettings(settings), games, setAside };
}
