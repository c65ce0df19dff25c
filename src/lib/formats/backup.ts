import * as v from 'valibot';
import { refuse } from '#lib/core/problem.ts';
import { versionOf } from '#lib/record/migrations.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { jsonLine, MEGABYTE, seal, unsealEach, type Progress } from './envelope.ts';
import { parseRecord } from './record-schema.ts';
import { makeSettings, parseSettings, SETTINGS_VERSION, type Settings } from './settings.ts';

const MOST_BACKUP_BYTES = 512 * MEGABYTE;
/** Leaves room under the limit for the game that crosses it. */
const PART_BYTES = 400 * MEGABYTE;

/** Storage and backups carry any entry of training with an id, also one that this version cannot read. */
export interface StoredEntry {
  readonly id: string;
}

const isStoredEntry = (entry: unknown): entry is StoredEntry =>
  v.is(v.object({ id: v.string() }), entry);

/** The first line. A release that knows no training still reads the rest. */
export interface BackupHead {
  readonly settings: Partial<Settings>;
  readonly training: readonly StoredEntry[];
}

/** One further line of a backup. What could not be read is carried along as it was found. */
export type BackupItem = { game: GameRecord } | { setAside: [key: string, value: unknown] };

/** One file, unless the history is too large to be read back from one. */
export async function makeBackup(
  settings: Partial<Settings>,
  items: AsyncIterable<BackupItem> | Iterable<BackupItem>,
  training: readonly StoredEntry[] = [],
): Promise<Blob[]> {
  const parts: Blob[] = [];
  const first = jsonLine({ settings: makeSettings(settings), training });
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

function parseFirst(line: unknown): BackupHead {
  const { settings, training = [] } = Object(line) as Record<string, unknown>;
  if (versionOf(settings) > SETTINGS_VERSION) refuse({ code: 'newerVersion' });
  if (versionOf(settings) === 0) refuse({ code: 'altered' });
  if (!Array.isArray(training) || !training.every(isStoredEntry)) refuse({ code: 'altered' });
  return { settings: parseSettings(settings), training };
}

function parseItem(line: unknown, parseGame: typeof parseRecord): BackupItem {
  const { game, setAside } = Object(line) as Record<string, unknown>;
  const isSetAside = Array.isArray(setAside) && typeof setAside[0] === 'string';
  return isSetAside ? { setAside: [setAside[0], setAside[1]] } : { game: parseGame(game) };
}

/** The head and then each item, checked. The file is sound only once this has ended. */
export async function* readBackup(
  file: Blob,
  onProgress?: Progress,
  parseGame = parseRecord,
): AsyncIterable<BackupItem | BackupHead> {
  let count = 0;
  let fault: unknown;
  for await (const line of unsealEach(file, 'backup', MOST_BACKUP_BYTES, onProgress)) {
    // Damage can garble a line before the checksum shows it, and is then the cause to name.
    if (fault) continue;
    try {
      yield count++ === 0 ? parseFirst(line) : parseItem(line, parseGame);
    } catch (error) {
      fault = error;
    }
  }
  if (fault) throw fault;
  if (count === 0) refuse({ code: 'altered' });
}
