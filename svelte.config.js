import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';
import { sourceHash } from './scripts/source-hash.js';

// Only 404.html needs it: every other page finds the site by relative links.
const base = process.env.BASE_PATH ?? '';

// Kit hashes its own inline script for the policy, but not the one in app.html.
const [, earlyScript] = readFileSync('src/app.html', 'utf8').match(/<script>(.*?)<\/script>/s);
const earlyScriptHash = `sha256-${createHash('sha256').update(earlyScript).digest('base64')}`;

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter({ fallback: '404.html' }),
    paths: { base },
    version: { name: sourceHash(base + (process.env.SITE_URL ?? '')) },
    // Only what pages use. A host may keep its own files here, such as `_headers`, and not serve them.
    serviceWorker: {
      register: false,
      files: (name) => /^(favicon|icon-\d+|manifest)\./.test(name),
    },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', earlyScriptHash],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-inline'],
        'img-src': ['self', 'data:'],
        'object-src': ['none'],
        'base-uri': ['self'],
        'form-action': ['self'],
      },
    },
  },
};
