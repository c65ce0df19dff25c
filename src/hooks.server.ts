// Runs only while the pages are prerendered.
import { readFileSync } from 'node:fs';
import type { Handle } from '@sveltejs/kit';
import { building } from '$app/env';

const MANIFEST = '.svelte-kit/output/client/.vite/manifest.json';

/** Tells app.html the name that the build gave each language's file. */
export const handle: Handle = ({ event, resolve }) => {
  if (!building) return resolve(event);
  const built: Record<string, { file: string }> = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const fileOf = (_: string, language: string): string =>
    built[`src/lib/text/first-screen.ts?only=${language}`].file;
  return resolve(event, {
    transformPageChunk: ({ html }) => html.replace(/%wording\.(\w+)%/g, fileOf),
  });
};
