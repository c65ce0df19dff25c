import { readFile, stat } from 'node:fs/promises';
import { refuse } from '#lib/core/problem.ts';
import { checkFileSize } from '#lib/formats/files/read.ts';
import type { Source } from '#lib/formats/files/write.ts';
import { openFile } from '#lib/importer/open-file.ts';

const unreadable = ({ code = '' }: NodeJS.ErrnoException): never =>
  refuse({ code: 'unreadable', cause: code });

/** Reads a file, or a board link given in place of one. */
export async function openPath(path: string): Promise<Source> {
  if (/^(https?:\/\/.*)?\?(.*&)?b=/.test(path))
    return openFile('link.url', Buffer.from(path), Date.now());
  const stats = await stat(path).catch(unreadable);
  // A device or a pipe has no size to check.
  if (!stats.isFile())
    refuse({ code: 'unreadable', cause: stats.isDirectory() ? 'EISDIR' : 'EINVAL' });
  checkFileSize(stats.size);
  return openFile(path, await readFile(path).catch(unreadable), stats.mtimeMs);
}
