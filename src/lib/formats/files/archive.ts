// Collections: zip, RAR and 7z, Metasweeper's EVFS, and dealt boards. Each entry is counted against
// the limits before it is unpacked, and gets no more room than it claimed.
import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { ArchiveReader } from 'libarchive-wasm';
import { problemOf, refuse, Refusal, type Problem } from '#lib/core/problem.ts';
import { MEGABYTE } from '../envelope.ts';
import { ascii, ByteReader, startsWith } from './bytes.ts';
import { looksLikeDealt, splitDealt } from './dealt.ts';
import { looksLikeEvf } from './evf.ts';
import { extensionOf } from './content.ts';
import {
  checkFileSize,
  isClutter,
  MOST_ENTRIES,
  MOST_FILE_BYTES,
  MOST_UNPACKED_BYTES,
} from './limits.ts';
import { guessedText } from './text-file.ts';

export interface Entry {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly date: number;
}

/** One bad entry does not stop the rest. */
export type Unpacked = Entry | { readonly name: string; readonly problem: Problem };

const DAMAGED: Problem = { code: 'badArchive' };
const TOO_LARGE: Problem = { code: 'fileTooLarge', megabytes: MOST_FILE_BYTES / MEGABYTE };
/** Stands for the entries after the point where an archive could not be followed. */
const THE_REST = { name: '…', problem: DAMAGED };
const SNIFFED_BYTES = 1000;
const LONGEST_NAME = 1000;

/** Counts one more entry, and refuses the whole archive once it passes a limit. */
type Count = (size: number, files?: number) => void;

function counter(): Count {
  let [entries, bytes] = [0, 0];
  return (size, files = 1) => {
    if ((entries += files) > MOST_ENTRIES) refuse({ code: 'tooManyEntries', most: MOST_ENTRIES });
    if ((bytes += size) > MOST_UNPACKED_BYTES)
      refuse({ code: 'archiveTooLarge', megabytes: MOST_UNPACKED_BYTES / MEGABYTE });
  };
}

const isZip = (bytes: Uint8Array): boolean =>
  startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');

const isPacked = (bytes: Uint8Array): boolean =>
  isZip(bytes) || startsWith(bytes, 'Rar!\x1a\x07') || startsWith(bytes, '7z\xbc\xaf\x27\x1c');

/** EVFS has no magic number, but its first entry is an EVF file of the stated size. */
function isEvfs({ name, bytes }: Entry): boolean {
  const nameEnd = bytes.subarray(0, LONGEST_NAME).indexOf(0, 3);
  const start = nameEnd + 5;
  if (bytes[0] !== 0 || nameEnd < 0 || start >= bytes.length) return false;
  if (extensionOf(name) === 'evfs') return true;
  const size = new ByteReader(bytes, nameEnd + 1).uint(4);
  const isNamed = nameEnd > 3 && bytes.subarray(3, nameEnd).every((byte) => byte >= 0x20);
  return isNamed && size > 0 && start + size <= bytes.length && looksLikeEvf(bytes.subarray(start));
}

/** The text of each board that `deal --json` printed, where there are several. */
function dealtBoards({ bytes }: Entry): string[] | undefined {
  // Without its zeros, UTF-16 reads as ASCII does.
  if (!looksLikeDealt(ascii(bytes.subarray(0, SNIFFED_BYTES).filter(Boolean)))) return undefined;
  checkFileSize(bytes.length);
  const boards = splitDealt(guessedText(bytes));
  return boards.length > 1 ? boards : undefined;
}

export const isArchive = (file: Entry): boolean =>
  isPacked(file.bytes) || isEvfs(file) || dealtBoards(file) !== undefined;

/** This build of libarchive keeps only ASCII in names, so a zip's own list supplies them. */
function listOf(bytes: Uint8Array): UnzipFileInfo[] | undefined {
  if (!isZip(bytes)) return undefined;
  const list: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, {
      filter: (info) => list.push(info) < 0,
      filenameDecoder: (name) => guessedText(name),
    });
    return list;
  } catch {
    return undefined;
  }
}

/** One byte more than `room` is asked for, which shows a false size and has the checksum compared. */
function readUpTo(reader: ArchiveReader, room: number): Entry['bytes'] | undefined {
  try {
    return new Uint8Array(reader.readData(room + 1));
  } catch {
    return undefined;
  }
}

const errorOf = ({ libarchive, archive }: ArchiveReader): string =>
  libarchive.error_string(archive);

/** Some cuts stop libarchive without a word. Asked to go on, it names the state that it is in. */
const isAtEnd = (reader: ArchiveReader): boolean =>
  !errorOf(reader) && !reader.nextEntry() && errorOf(reader).includes("'eof'");

function* packedEntries(reader: ArchiveReader, archive: Entry, count: Count): Iterable<Unpacked> {
  // With its list, a zip's entries are skipped for free. Any other must be unpacked to get past it.
  const list = listOf(archive.bytes);
  for (let index = 0; !list || index < list.length; index++) {
    // There is none for a header that draws a warning either, and then the list stands in.
    const entry = reader.nextEntry();
    const listed = list?.[index];
    if (!entry && !listed) return isAtEnd(reader) ? undefined : yield THE_REST;
    const size = (entry?.getSize() ?? listed?.originalSize ?? 0) >>> 0;
    const name = listed?.originalSize === size ? listed.name : (entry?.getPathname() ?? '');
    const isFile = entry ? entry.getFiletype() === 'File' : !name.endsWith('/');
    const isWanted = isFile && !isClutter(name);
    const isTooLarge = size > MOST_FILE_BYTES;
    if (isWanted || (!list && size > 0)) count(list && isTooLarge ? 0 : size);
    if (!isWanted) continue;
    // A zip that has lost its list may state no sizes.
    const isUnsized = size === 0 && !list && isZip(archive.bytes);
    const room = isUnsized ? MOST_FILE_BYTES : size;
    const bytes = isTooLarge ? undefined : readUpTo(reader, room);
    if (isUnsized) count(bytes?.length ?? room, 0);
    const isOverfull = bytes !== undefined && bytes.length > room;
    if (!bytes || isOverfull || bytes.length < size)
      yield { name, problem: isTooLarge ? TOO_LARGE : DAMAGED };
    else yield { name, bytes, date: entry?.getModificationTime() || archive.date };
    if (isOverfull && !list) return yield THE_REST;
  }
}

async function readPacked(archive: Entry, count: Count, wasmUrl?: string): Promise<Unpacked[]> {
  const { ArchiveReader, libarchiveWasm } = await import('libarchive-wasm');
  // Each archive has an instance of its own, whose memory goes with it.
  const library = await libarchiveWasm(wasmUrl ? { locateFile: () => wasmUrl } : {});
  const { buffer, byteOffset, length } = archive.bytes;
  const entries: Unpacked[] = [];
  try {
    const reader = new ArchiveReader(library, new Int8Array(buffer, byteOffset, length));
    for (const entry of packedEntries(reader, archive, count)) entries.push(entry);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    entries.push(THE_REST);
  }
  return entries[0] === THE_REST ? refuse(DAMAGED) : entries;
}

function splitEvfs({ bytes, date }: Entry, count: Count): Unpacked[] {
  const reader = new ByteReader(bytes, 1);
  const checksumLength = reader.u16();
  const entries: Unpacked[] = [];
  while (reader.left > 0) {
    // A set is never larger than its file, which has been counted.
    count(0);
    let name = String(entries.length + 1);
    try {
      name = guessedText(reader.terminated().subarray(0, LONGEST_NAME)) || name;
      const game = reader.take(reader.uint(4)).slice();
      reader.skip(checksumLength);
      entries.push({ name, bytes: game, date });
    } catch (error) {
      return [...entries, { name, problem: problemOf(error) }];
    }
  }
  return entries;
}

function splitSet(set: Entry, count: Count): Unpacked[] {
  if (isEvfs(set)) return splitEvfs(set, count);
  return (dealtBoards(set) ?? []).map((board, index) => {
    count(0);
    return { name: String(index + 1), bytes: new TextEncoder().encode(board), date: set.date };
  });
}

/**
 * The files in an archive, in order, named `ARCHIVE/ENTRY`. The sets in a packed one are opened too.
 * A browser must be told where libarchive's `.wasm` is.
 */
export async function unpack(archive: Entry, wasmUrl?: string): Promise<Unpacked[]> {
  const count = counter();
  const named = (outer: Entry, entries: readonly Unpacked[]): Unpacked[] =>
    entries.flatMap((inner) => {
      const entry = { ...inner, name: `${outer.name}/${inner.name}` };
      if ('problem' in entry || !isArchive(entry)) return [entry];
      return isPacked(outer.bytes) && !isPacked(entry.bytes)
        ? named(entry, splitSet(entry, count))
        : [{ name: entry.name, problem: { code: 'nestedArchive' } }];
    });
  const entries = isPacked(archive.bytes)
    ? await readPacked(archive, count, wasmUrl)
    : splitSet(archive, count);
  return entries.length > 0 ? named(archive, entries) : refuse({ code: 'empty' });
}
