import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { boundImports } from './scripts/bound-imports.ts';
import { chartModule } from './scripts/chart-module.ts';
import { firstScreenChunk } from './scripts/first-screen.ts';
import { splitWording } from './scripts/split-wording.ts';

/** Each of these has a process to itself, and they go first. The rest share their modules. */
const ISOLATED = [
  // They replace modules or globals.
  'src/lib/platform/**/*.test.ts',
  'src/lib/record/migrations.test.ts',
  // The longest, which must not be left until last.
  'src/lib/vision/read.test.ts',
];

export default defineConfig({
  plugins: [sveltekit(), splitWording(), chartModule(), firstScreenChunk(), boundImports()],
  build: {
    // The list of each later page's files would cost the first screen more than it saves them.
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  // libarchive asks for these only under Node.
  worker: { format: 'es', rolldownOptions: { external: ['fs', 'path', 'crypto'] } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['src/**/*.test.ts'], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
    ],
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/equal-bytes.ts'],
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    // The tests make much short-lived data, and a larger nursery is collected less often.
    execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=32'],
    testTimeout: 120_000,
  },
});
