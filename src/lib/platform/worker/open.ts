import wasmUrl from 'libarchive-wasm/dist/libarchive.wasm?url';
import { problemOf, refuse, type Problem } from '#lib/core/problem.ts';
import { isArchive, unpack } from '#lib/formats/files/archive.ts';
import type { BoardContent, LinkContent, PositionContent } from '#lib/formats/files/content.ts';
import { checkLargestSize } from '#lib/formats/files/limits.ts';
import { openFile } from '#lib/importer/open-file.ts';
import { summarise } from '#lib/record/summary.ts';
import type { SummarisedGame } from '../storage/writes.ts';

export { reread } from '#lib/importer/open-file.ts';

/** A file of an archive, or why it could not be unpacked. */
export type ArchiveEntry = File | { readonly name: string; readonly problem: Problem };

type Opened =
  | BoardContent
  | PositionContent
  | LinkContent
  | ({ kind: 'game' } & SummarisedGame)
  | { kind: 'archive'; entries: ArchiveEntry[] }
  | { problem: Problem };

/** A refusal comes back as data, since an error loses its fields between threads. */
export async function open(file: File): Promise<Opened> {
  try {
    checkLargestSize(file.size);
    const content = await file
      .arrayBuffer()
      .catch(({ name }) => refuse({ code: 'unreadable', cause: name }));
    const whole = { name: file.name, bytes: new Uint8Array(content), date: file.lastModified };
    if (isArchive(whole)) {
      const entries = (await unpack(whole, wasmUrl)).map((entry) =>
        'problem' in entry
          ? entry
          : new File([entry.bytes], entry.name, { lastModified: entry.date }),
      );
      return { kind: 'archive', entries };
    }
    const source = openFile(whole.name, whole.bytes, whole.date);
    return source.kind === 'game' ? { ...source, summary: summarise(source.record) } : source;
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
