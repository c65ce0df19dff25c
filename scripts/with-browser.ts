// Runs a command with CHROMIUM_PATH set to a browser, getting one first if need be.
// `--shell` before the command prefers Chromium's headless shell, which needs a quarter less CPU.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const SHELL_NAME = 'chromium-headless-shell';
const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const takesShell = process.argv[2] === '--shell';

const findChromium = (): string | undefined =>
  findOnPath([...(takesShell ? [SHELL_NAME] : []), ...CHROMIUM_NAMES]) ??
  [chromium.executablePath()].find(existsSync);

function run(command: string, args: readonly string[], env = {}, timeout?: number): number {
  const shell = process.platform === 'win32';
  const options = { stdio: 'inherit', env: { ...process.env, ...env }, shell, timeout } as const;
  return spawnSync(command, args, options).status ?? 1;
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function getChromium(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROMIUM_PATH names no file: ${chosen}`);
  if (!findChromium()) {
    console.log("No Chromium on PATH or in Playwright's cache. Trying Playwright's download.");
    run('playwright', ['install', '--no-shell', 'chromium'], {}, 300_000);
  }
  if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('The download failed. Installing Chromium with apt-get.');
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', takesShell ? SHELL_NAME : 'chromium'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  }
  return findChromium() ?? fail('No browser could be had. Install Chromium or set CHROMIUM_PATH.');
}

const CHROMIUM_PATH = getChromium();
console.log(`Using the browser at ${CHROMIUM_PATH}`);
const [command, ...args] = process.argv.slice(takesShell ? 3 : 2);
process.exitCode = run(command, args, { CHROMIUM_PATH });
