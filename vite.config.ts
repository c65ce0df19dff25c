import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { firstScreenChunk } from './scripts/first-screen.ts';

export default defineConfig({
  plugins: [sveltekit(), firstScreenChunk()],
  build: { rolldownOptions: { checks: { pluginTimings: false } } },
  worker: { format: 'es' },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    testTimeout: 120_000,
  },
});
