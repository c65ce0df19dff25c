import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { boundImports } from './scripts/bound-imports.ts';
import { firstScreenChunk } from './scripts/first-screen.ts';

/** These replace modules or globals, so each file has a process to itself. The rest share theirs. */
const ISOLATED = ['src/lib/platform/**/*.test.ts', 'src/lib/record/migrations.test.ts'];

export default defineConfig({
  plugins: [sveltekit(), firstScreenChunk(), boundImports()],
  build: {
    // The list of each later page's files would cost the first screen more than it saves them.
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { format: 'es' },
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: ['src/**/*.test.ts'], exclude: ISOLATED, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 120_000,
  },
});
