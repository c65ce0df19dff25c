import { problemOf, refuse, type Problem } from '#lib/core/problem.ts';
import { checkFileSize } from '#lib/formats/files/read.ts';
import type { Source } from '#lib/formats/files/write.ts';
import { openFile } from '#lib/importer/open-file.ts';
import { summarise } from '#lib/record/summary.ts';
import type { SummarisedGame } from '../storage/writes.ts';

type Opened =
  Exclude<Source, { kind: 'game' }> | ({ kind: 'game' } & SummarisedGame) | { problem: Problem };

/** A refusal comes back as data, since an error loses its fields between threads. */
export async function open(file: File): Promise<Opened> {
  try {
    checkFileSize(file.size);
    const content = await file
      .arrayBuffer()
      .catch(({ name }) => refuse({ code: 'unreadable', cause: name }));
    const source = openFile(file.name, new Uint8Array(content), file.lastModified);
    return source.kind === 'game' ? { ...source, summary: summarise(source.record) } : source;
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
