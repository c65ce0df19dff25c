import { lstat, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Leaves no half-written file behind, and a full disk does not cost the file that was there. */
export async function writeWhole(
  path: string,
  content: string | Uint8Array,
  overwrites = false,
): Promise<void> {
  const old = overwrites ? await lstat(path).catch(() => undefined) : undefined;
  // A link or a device is written through, not replaced.
  if (old && !old.isFile()) return writeFile(path, content);
  const fresh = old ? join(dirname(path), `.tuanzi-${process.pid}.tmp`) : path;
  try {
    await writeFile(fresh, content, { flag: 'wx', mode: old?.mode });
    if (old) await rename(fresh, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') await rm(fresh).catch(() => undefined);
    throw error;
  }
}
