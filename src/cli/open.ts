// Reads what an argument names: a file, a folder, an archive, `-` for standard input, or a link itself.
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { problemOf, refuse } from '#lib/core/problem.ts';
import { specOf } from '#lib/core/spec.ts';
import { envelopeKind } from '#lib/formats/envelope.ts';
import { isArchive, unpack, type Entry, type Unpacked } from '#lib/formats/files/archive.ts';
import { byName, checkLargestSize, isClutter, MOST_ENTRIES } from '#lib/formats/files/limits.ts';
import { hasGameLink } from '#lib/formats/files/message.ts';
import { pictureKindOf } from '#lib/formats/files/picture.ts';
import type { Source } from '#lib/formats/files/write.ts';
import { parseFragment, parseSharedFile, type SharedKind } from '#lib/formats/share.ts';
import { openFile } from '#lib/importer/open-file.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { recordLayout } from '#lib/record/replay.ts';
import { completed, type PositionOptions } from './position.ts';

const unreadable = ({ code = '' }: NodeJS.ErrnoException): never =>
  refuse({ code: 'unreadable', cause: code });

async function readInput(): Promise<Buffer<ArrayBuffer>> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    checkLargestSize((size += piece.length));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

async function readEntry(name: string): Promise<Entry> {
  if (name === '-') return { name, bytes: await readInput(), date: Date.now() };
  const stats = await stat(name).catch((error: NodeJS.ErrnoException) =>
    hasGameLink(name) || /^https?:\/\//.test(name) ? undefined : unreadable(error),
  );
  if (!stats) return { name, bytes: Buffer.from(name), date: Date.now() };
  // A device or a pipe has no size to check.
  if (!stats.isFile())
    refuse({ code: 'unreadable', cause: stats.isDirectory() ? 'EISDIR' : 'EINVAL' });
  checkLargestSize(stats.size);
  const { buffer, byteOffset, length } = await readFile(name).catch(unreadable);
  return { name, bytes: new Uint8Array(buffer, byteOffset, length), date: stats.mtimeMs };
}

/** A folder's files at any depth, or else the argument itself. Links to folders are not followed. */
async function pathsOf(argument: string): Promise<string[]> {
  const paths: string[] = [];
  async function walk(path: string): Promise<void> {
    const inside = await readdir(path, { withFileTypes: true }).catch(() => undefined);
    if (!inside) return void paths.push(path);
    for (const entry of inside.filter(({ name }) => !isClutter(name)).sort(byName)) {
      if (entry.isDirectory()) await walk(join(path, entry.name));
      else paths.push(join(path, entry.name));
      if (paths.length > MOST_ENTRIES) refuse({ code: 'tooManyEntries', most: MOST_ENTRIES });
    }
  }
  await walk(argument);
  return paths.length > 0 ? paths : refuse({ code: 'empty' });
}

/** One entry, or those of an archive. */
export async function readArgument(argument: string): Promise<Unpacked[]> {
  const entry = await readEntry(argument);
  return isArchive(entry) ? unpack(entry) : [entry];
}

/** All that the arguments name, read one file at a time. A refusal takes its file's place. */
export async function* eachEntry(names: readonly string[]): AsyncIterable<Unpacked> {
  for (const argument of names) {
    try {
      for (const name of argument === '-' ? [argument] : await pathsOf(argument))
        yield* await readArgument(name).catch((error) => [{ name, problem: problemOf(error) }]);
    } catch (error) {
      yield { name: argument, problem: problemOf(error) };
    }
  }
}

/** A challenge has no moves, so it is a board. */
function sharedSource(kind: SharedKind, record: GameRecord): Source {
  const layout = recordLayout(record);
  return kind === 'challenge' && layout
    ? { kind: 'board', board: { ...specOf(record), layout } }
    : { kind: 'game', record };
}

async function sourceOf({ name, bytes, date }: Entry): Promise<Source> {
  if (pictureKindOf(bytes)) return (await import('./picture.ts')).openPicture(bytes);
  const kind = await envelopeKind(new Blob([bytes.subarray(0, 8)]));
  if (kind === 'backup') refuse({ code: 'isBackup' });
  if (kind) return sharedSource(kind, await parseSharedFile(kind, new Blob([bytes])));
  const content = openFile(name, bytes, date);
  if (content.kind !== 'link') return content;
  const { link, warning } = content;
  if (!link.startsWith('#')) refuse({ code: 'playLink' });
  const linked = link.startsWith('#game=') ? 'game' : 'challenge';
  return { ...sharedSource(linked, await parseFragment(linked, link)), warning };
}

export async function openEntry(entry: Unpacked, options: PositionOptions = {}): Promise<Source> {
  const source = 'problem' in entry ? refuse(entry.problem) : await sourceOf(entry);
  return source.kind === 'position' ? completed(source, options) : source;
}
