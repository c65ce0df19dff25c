import { refuse } from '#lib/core/problem.ts';
import { byName, isClutter, MOST_ENTRIES } from '#lib/formats/files/limits.ts';
import type { ArchiveEntry } from '#lib/platform/worker/open.ts';

/** A reader gives its entries in batches, and an empty one ends them. */
async function listOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  return entries.filter(({ name }) => !isClutter(name)).sort(byName);
}

/** The files of a dropped folder at any depth, named by their paths. */
export async function filesInFolder(folder: FileSystemEntry): Promise<ArchiveEntry[]> {
  const found: ArchiveEntry[] = [];
  async function walk(entry: FileSystemEntry): Promise<void> {
    const name = entry.fullPath.slice(1);
    const unreadable = (error: DOMException): void =>
      void found.push({ name, problem: { code: 'unreadable', cause: error.name } });
    if (entry.isDirectory) {
      const inside = await listOf(entry as FileSystemDirectoryEntry).catch(unreadable);
      for (const inner of inside ?? []) await walk(inner);
    } else {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      ).catch(unreadable);
      if (file) found.push(new File([file], name, { lastModified: file.lastModified }));
    }
    if (found.length > MOST_ENTRIES) refuse({ code: 'tooManyEntries', most: MOST_ENTRIES });
  }
  await walk(folder);
  return found.length > 0 ? found : refuse({ code: 'empty' });
}
