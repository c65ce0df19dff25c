// Runs only while the pages are prerendered.
import { readFileSync } from 'node:fs';
import type { Handle } from '@sveltejs/kit';
import { building } from '$app/env';

const MANIFEST = '.svelte-kit/output/client/.vite/manifest.json';

/** Some chat apps want the picture's whole address, which only the one who deploys the site knows. */
function withWholePreview(html: string): string {
  const site = process.env.SITE_URL?.replace(/\/*$/, '/');
  if (!site) return html;
  return html.replace(/[^"]*preview\.png/, () => new URL('preview.png', site).href);
}

/** Tells app.html the name that the build gave each language's file. */
export const handle: Handle = ({ event, resolve }) => {
  if (!building) return resolve(event);
  const built: Record<string, { file: string }> = JSON.parse(readFileSync(MANIFEST, 'utf8'));
  const fileOf = (_: string, language: string): string =>
    built[`src/lib/text/first-screen.ts?only=${language}`].file;
  return resolve(event, {
    transformPageChunk: ({ html }) => withWholePreview(html).replace(/%wording\.(\w+)%/g, fileOf),
  });
};
