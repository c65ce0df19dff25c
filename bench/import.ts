import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { problemOf } from '#lib/core/problem.ts';
import { seededRandom } from '#lib/core/random.ts';
import { isArchive, unpack } from '#lib/formats/files/archive.ts';
import { WRITERS } from '#lib/formats/files/write.ts';
import { openFile } from '#lib/importer/open-file.ts';
import { BOARDS, REPLAYS } from '../tests/support/replay-files.ts';
import { ARCHIVES, TEXTS } from '../tests/support/shared-forms.ts';
import { onStage, type Stage } from './browser.ts';
import { wonGame } from './games.ts';
import { timed, type Figure } from './report.ts';

const FILES = 1000;

async function importAll({ page, url }: Stage, paths: string[]): Promise<Figure[]> {
  await page.goto(`${url}history/`, { waitUntil: 'networkidle' });
  const watching = page.evaluate(async (total) => {
    await new Promise((resolve) => addEventListener('change', resolve, true));
    const start = performance.now();
    let longestGap = 0;
    while (
      !document
        .querySelector('[data-testid=receipts] h2')
        ?.textContent?.startsWith(`Read ${total} of`)
    ) {
      const before = performance.now();
      await new Promise(requestAnimationFrame);
      longestGap = Math.max(longestGap, performance.now() - before);
    }
    return { ms: performance.now() - start, longestGap };
  }, FILES);
  await page.getByLabel('Import replays').setInputFiles(paths);
  const { ms, longestGap } = await watching;
  if ((await page.getByText('Imported.').count()) !== FILES)
    throw new Error('Some files were not imported.');
  return [
    { name: 'Importing 1,000 Expert replays', value: ms / 1000, unit: 's', atMost: 20 },
    { name: 'Longest gap between frames meanwhile', value: longestGap, unit: 'ms', atMost: 200 },
  ];
}

function slowestFuzzedRead(): Figure {
  const random = seededRandom('fuzz');
  let value = 0;
  for (const [name, bytes] of Object.entries<Uint8Array>({
    ...REPLAYS,
    ...BOARDS,
    ...TEXTS,
    ...ARCHIVES,
  })) {
    for (let run = 0; run < 1000; run++) {
      const changed = bytes.map((byte) => (random(bytes.length) < 2 ? random(256) : byte));
      const read = (): unknown => {
        try {
          const whole = { name, bytes: changed, date: 0 };
          return (isArchive(whole) ? unpack(whole) : [whole]).map((entry) =>
            'problem' in entry ? entry : openFile(entry.name, entry.bytes, 0),
          );
        } catch (error) {
          return problemOf(error);
        }
      };
      value = Math.max(value, timed(read));
    }
  }
  return { name: 'Slowest read of 24,000 fuzzed files', value, unit: 'ms', atMost: 1000 };
}

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'tuanzi-'));
  try {
    const paths = Array.from({ length: FILES }, (_, index) => {
      const path = join(folder, `${index}.evf`);
      writeFileSync(path, WRITERS.evf({ kind: 'game', record: wonGame(`import-${index}`) }));
      return path;
    });
    return [...(await onStage((stage) => importAll(stage, paths))), slowestFuzzedRead()];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
