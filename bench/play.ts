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
import { median, type Figure } from './report.ts';

/** All that the page fetches but the typeface, each file gzipped. A move is then made with the network cut. */
async function bytesToFirstMove({ page, url }: Stage): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on(
    'response',
    (response) => response.request().resourceType() !== 'font' && bodies.push(response.body()),
  );
  await page.goto(url, { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.context().setOffline(true);
  await page.locator('[role=gridcell]').first().click();
  await page.locator('[data-cell=covered][tabindex="0"]').waitFor({ state: 'detached' });
  return bytes;
}

/** Wins a seeded Expert game with reveals, flags and chords. */
async function traceExpertGame(stage: Stage, seed: string): Promise<Response[]> {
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

/** The same measurement on a page that only fills a square of a canvas: the browser's own share. */
async function traceBarePage(stage: Stage): Promise<number[]> {
  await stage.page.setContent(`<canvas width="930" height="496"></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    onpointerdown = onpointerup = ({ x, buttons }) => requestAnimationFrame(() => pen.fillRect(x, buttons * 9, 9, 9));
  </script>`);
  const responses = await traceResponses(stage, ['pointerdown', 'pointerup'], async () => {
    for (let x = 20; x < 920; x += 3) await clickCell(stage.page, { x, y: 100 });
  });
  return responses.map(({ work }) => work);
}

export async function measure(): Promise<Figure[]> {
  const bytes = await onStage(bytesToFirstMove);
  const work = await onStage(async (stage) => {
    const responses: Response[] = [];
    for (const seed of ['one', 'two']) responses.push(...(await traceExpertGame(stage, seed)));
    return responses.map((response) => response.work);
  });
  const bare = await onStage(traceBarePage);
  return [
    { name: 'Download to the first move, gzip', value: bytes / 1000, unit: 'kB', atMost: 120 },
    { name: 'Work for an Expert press or release, p50', value: median(work), unit: 'ms' },
    {
      name: 'The same against a bare canvas page',
      value: median(work) / median(bare),
      unit: 'x',
      atMost: 2.5,
    },
  ];
}
