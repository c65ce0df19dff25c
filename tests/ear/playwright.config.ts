import { defineConfig } from '@playwright/test';
import { obstacle } from './desktop.ts';

// Workers read this file too, by which time the Orca that is running is ours.
const reason = process.env.TEST_WORKER_INDEX === undefined && obstacle();
if (reason) {
  console.error(reason);
  process.exit(1);
}

export default defineConfig({
  testMatch: '*.ear.ts',
  forbidOnly: true,
  workers: 1,
  timeout: 240_000,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    serviceWorkers: 'block',
  },
});
