// Kit names a build by the time unless told otherwise, and that name reaches most scripts' own.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';

const FOLDERS = ['src', 'static', 'scripts'];
const FILES = ['package-lock.json', 'svelte.config.js', 'vite.config.ts'];
const NOT_IN_THE_SITE = /\.test\.ts$|^src\/cli\//;

/**
 * The same for every build of one source, so that players download nothing for a change to the docs.
 * @param {string} base The path that the site is built for.
 * @returns {string}
 */
export function sourceHash(base) {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
      (path) => `${folder}/${path.replaceAll('\\', '/')}`,
    ),
  );
  const hash = createHash('sha256').update(base);
  for (const path of [...FILES, ...paths.sort()]) {
    if (NOT_IN_THE_SITE.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile())
      continue;
    hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 16);
}
