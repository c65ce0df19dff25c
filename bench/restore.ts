import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { makeBackup, type BackupItem } from '#lib/formats/backup.ts';
import { LAUNCH, serveSite } from '../tests/support/site.ts';
import { wonGame } from './games.ts';
import type { Figure } from './report.ts';

const GAMES = 10_000;

function* expertGames(): Iterable<BackupItem> {
  const kinds = Array.from({ length: 50 }, (_, seed) => wonGame(`${seed}`));
  for (let id = 0; id < GAMES; id++) yield { game: { ...kinds[id % kinds.length], id: `${id}` } };
}

/** The resident memory, in MB, of the largest renderer: the page with its workers. */
function rendererMemory(profile: string): number {
  const lines = execFileSync('ps', ['-eww', '-o', 'rss=,args='], { encoding: 'utf8' }).split('\n');
  const ours = lines.filter((line) => line.includes('--type=renderer') && line.includes(profile));
  return Math.max(...ours.map((line) => (parseInt(line) * 1024) / 1e6));
}

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tuanzi-'));
  const file = join(folder, 'bench.tuanzi');
  const [backup] = await makeBackup({}, expertGames());
  writeFileSync(file, new Uint8Array(await backup.arrayBuffer()));
  const site = await serveSite();
  // A profile on disk, since a private window keeps its database in memory.
  const browser = await chromium.launchPersistentContext(folder, { ...LAUNCH, locale: 'en-US' });
  let memory = 0;
  const watching = setInterval(() => (memory = Math.max(memory, rendererMemory(folder))), 500);
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}files/`, { waitUntil: 'networkidle' });
    await page.evaluate(`window.longest = 0; let last = performance.now();
      setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); }, 10)`);
    const start = performance.now();
    await page.getByLabel('Import a backup').setInputFiles(file);
    await page.getByText(`Added ${GAMES.toLocaleString('en')}`).waitFor({ timeout: 900_000 });
    const name = 'Restoring 10,000 Expert games';
    return [
      { name, value: (performance.now() - start) / 1000, unit: 's', atMost: 15 },
      {
        name: `${name}: longest hold of the main thread`,
        value: await page.evaluate<number>('longest'),
        unit: 'ms',
        atMost: 200,
      },
      { name: `${name}: the page's peak memory`, value: memory, unit: 'MB', atMost: 400 },
    ];
  } finally {
    clearInterval(watching);
    await browser.close();
    site.stop();
    rmSync(folder, { recursive: true });
  }
}
