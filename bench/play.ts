import { gzipSync } from 'node:zlib';
import { isMove } from '#lib/record/record.ts';
import {
  clickCell,
  onStage,
  openBoard,
  traceResponses,
  type Response,
  type Stage,
} from './browser.ts';
import { wonGame } from './games.ts';
import { median, percentile, type Figure } from './report.ts';

/** All that the page fetches, each file gzipped. A move is then made with the network cut. */
async function bytesToFirstMove({ page, url }: Stage): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto(url, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.context().setOffline(true);
  await page.locator('[role=gridcell]').first().click();
  await page.locator('[data-cell=covered][tabindex="0"]').waitFor({ state: 'detached' });
  return bytes;
}

/** Wins a seeded Expert game with reveals, flags and chords. */
export async function traceExpertGame(stage: Stage, seed: string): Promise<Response[]> {
  const { width, log } = wonGame(seed);
  const placeOf = await openBoard(stage, `?size=30x16&seed=${seed}`, width);
  const responses = await traceResponses(stage, ['pointerdown', 'pointerup'], async () => {
    for (const { type, cell } of log.filter(isMove)) {
      await clickCell(stage.page, placeOf(cell), type === 'flag' ? 'right' : 'left');
    }
  });
  await stage.page.locator('[data-state=won]').waitFor();
  return responses;
}

export async function measure(): Promise<Figure[]> {
  const bytes = await onStage(bytesToFirstMove);
  const work = await onStage(async (stage) => {
    const responses: Response[] = [];
    for (const seed of ['one', 'two']) responses.push(...(await traceExpertGame(stage, seed)));
    return responses.map((response) => response.work);
  });
  return [
    { name: 'Download to the first move, gzip', value: bytes / 1000, unit: 'kB', atMost: 85 },
    { name: 'Expert: input to painted frame, p50', value: median(work), unit: 'ms' },
    {
      name: 'Expert: input to painted frame, p99',
      value: percentile(work, 0.99),
      unit: 'ms',
      atMost: 4,
    },
  ];
}
