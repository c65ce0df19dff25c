// Collections: zips, and Metasweeper's EVFS. Each entry is counted against the limits before it is
// unpacked, and gets no more room than it claimed.
import { unzipSync, ZipPassThrough, type UnzipFileInfo } from 'fflate';
import { problemOf, refuse, Refusal, type Problem } from '#lib/core/problem.ts';
import { MEGABYTE } from '../envelope.ts';
import { ByteReader, startsWith } from './bytes.ts';
import { looksLikeEvf } from './evf.ts';
import { extensionOf } from './content.ts';
import { checkFileSize, MOST_ENTRIES, MOST_UNPACKED_BYTES } from './limits.ts';
import { guessedText } from './text-file.ts';

export interface Entry {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly date: number;
}

/** One bad entry does not stop the rest. */
export type Unpacked = Entry | { readonly name: string; readonly problem: Problem };

/** Folders, and what Finder and Explorer leave behind. */
const CLUTTER = /[/\\]$|(?:^|[/\\])(?:__MACOSX[/\\]|\._|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const [STORED, DEFLATED] = [0, 8];
const LONGEST_NAME = 1000;

/** Counts one more entry, and refuses the whole archive once it passes a limit. */
type Count = (size: number) => void;

function counter(): Count {
  let [entries, bytes] = [0, 0];
  return (size) => {
    if (++entries > MOST_ENTRIES) refuse({ code: 'tooManyEntries', most: MOST_ENTRIES });
    if ((bytes += size) > MOST_UNPACKED_BYTES)
      refuse({ code: 'archiveTooLarge', megabytes: MOST_UNPACKED_BYTES / MEGABYTE });
  };
}

const isZip = (bytes: Uint8Array): boolean =>
  startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');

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

export const isArchive = (file: Entry): boolean => isZip(file.bytes) || isEvfs(file);

/** fflate compares no checksums, so they are taken from the zip's directory. */
function statedChecksums(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const checksums = new Set<number>();
  for (let at = zip.indexOf(0x50); at >= 0 && at + 20 <= zip.length; at = zip.indexOf(0x50, at + 1))
    if (view.getUint32(at) === 0x504b0102) checksums.add(view.getInt32(at + 16, true));
  return checksums;
}

function checksumOf(bytes: Uint8Array): number {
  const stream = new ZipPassThrough('');
  stream.ondata = () => undefined;
  stream.push(bytes, true);
  return stream.crc | 0;
}

function problemWith({ originalSize, size, compression }: UnzipFileInfo): Problem | undefined {
  try {
    checkFileSize(Math.max(originalSize, size));
    return [STORED, DEFLATED].includes(compression) ? undefined : { code: 'badZip' };
  } catch (error) {
    return problemOf(error);
  }
}

function unzip({ bytes: zip }: Entry, count: Count): Unpacked[] {
  const listed = new Map<string, UnzipFileInfo>();
  const filter = (info: UnzipFileInfo): boolean => {
    if (CLUTTER.test(info.name)) return false;
    if (listed.has(info.name)) refuse({ code: 'nameTwice', name: info.name });
    listed.set(info.name, info);
    const isWanted = !problemWith(info);
    count(isWanted ? Math.max(info.originalSize, info.size) : 0);
    return isWanted;
  };
  let files;
  try {
    files = unzipSync(zip, { filter, filenameDecoder: (name) => guessedText(name) });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ code: 'badZip' });
  }
  const checksums = statedChecksums(zip);
  return [...listed.values()].map((info) => {
    const { name, mtime } = info;
    const problem =
      problemWith(info) ??
      (checksums.has(checksumOf(files[name])) ? undefined : { code: 'badZip' as const });
    return problem ? { name, problem } : { name, bytes: files[name], date: mtime.getTime() };
  });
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

/** The files in an archive, in order, named `ARCHIVE/ENTRY`. The sets in a zip are opened too. */
export function unpack(archive: Entry, count = counter()): Unpacked[] {
  const entries = isZip(archive.bytes) ? unzip(archive, count) : splitEvfs(archive, count);
  if (entries.length === 0) refuse({ code: 'empty' });
  return entries.flatMap((inner) => {
    const entry = { ...inner, name: `${archive.name}/${inner.name}` };
    if ('problem' in entry || !isArchive(entry)) return [entry];
    return isZip(archive.bytes) && !isZip(entry.bytes)
      ? unpack(entry, count)
      : [{ name: entry.name, problem: { code: 'nestedArchive' } }];
  });
}
