import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { firstScreenChunk } from './scripts/first-screen.ts';

export default defineConfig({
  plugins: [sveltekit(), firstScreenChunk()],
  build: {
    // The list of each later page's files would cost the first screen more than it saves them.
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { format: 'es' },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 120_000,
  },
});
