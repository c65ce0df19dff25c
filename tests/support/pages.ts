import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';

/** The address of every page beside the game. A route group, in brackets, is no part of one. */
export const PAGES = readdirSync('src/routes', { recursive: true })
  .filter((file) => basename(file) === '+page.svelte')
  .map((file) => dirname(file).split(/[\\/]/))
  .map((folders) => folders.filter((folder) => !/^[.(]/.test(folder)).join('/'))
  .filter(Boolean)
  .sort();
