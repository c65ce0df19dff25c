import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { LAUNCH } from './tests/support/site.ts';

const { FIREFOX_PATH, WEBKIT_PATH } = process.env;

const firefox = {
  name: 'firefox',
  testMatch: 'smoke.spec.ts',
  use: {
    browserName: 'firefox',
    channel: 'moz-firefox',
    launchOptions: { executablePath: FIREFOX_PATH },
  },
} as const;

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  // A test spends part of its time waiting, as a player would.
  workers: Math.min(8, availableParallelism() + 1),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'en-US',
    actionTimeout: 10_000,
    serviceWorkers: 'block',
  },
  projects: [
    // The longest test goes first, or the other workers would end by waiting for it.
    { name: 'stress', testMatch: 'stress.spec.ts', use: { launchOptions: LAUNCH } },
    {
      name: 'chromium',
      testIgnore: ['stress.spec.ts', 'webkit.spec.ts'],
      use: { launchOptions: LAUNCH },
    },
    ...(FIREFOX_PATH ? [firefox] : []),
    ...(WEBKIT_PATH ? [{ name: 'webkit', testMatch: 'webkit.spec.ts' }] : []),
  ],
});
