import { PRESETS } from '#lib/core/spec.ts';
import { makeBackup } from '#lib/formats/backup.ts';
import { makeFragment } from '#lib/formats/share.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { onStage, traceResponses, type Stage } from './browser.ts';
import { wonGame } from './games.ts';
import { traceExpertGame } from './play.ts';
import { median, percentile, type Figure } from './report.ts';

const HOUR = 3_600_000;

/** Stores games through the page's own backup import. */
export async function restoreGames(
  { page, url }: Stage,
  items: readonly { game: GameRecord }[],
): Promise<void> {
  const [file] = await makeBackup({}, items);
  const buffer = Buffer.from(await file.arrayBuffer());
  await page.goto(`${url}settings/`, { waitUntil: 'networkidle' });
  await page
    .getByLabel('Import a backup')
    .setInputFiles({ name: 'bench.tuanzi', mimeType: '', buffer });
  await page.getByText(`Added ${items.length.toLocaleString('en')}`).waitFor({ timeout: 600_000 });
}

/** Short ones, as lists read only summaries. */
async function storeGames(stage: Stage, from: number, to: number): Promise<void> {
  const kinds = Array.from({ length: 50 }, (_, i) =>
    wonGame(`${i}`, { ...PRESETS.beginner, width: 5, height: 3, mines: 3 }),
  );
  const items = Array.from({ length: to - from }, (_, offset): { game: GameRecord } => {
    const index = from + offset;
    const game = kinds[(index * 7) % kinds.length];
    return {
      game: { ...game, id: `game-${index}`, date: game.date - index * HOUR, trace: undefined },
    };
  });
  await restoreGames(stage, items);
}

/** The median time until `selector` is painted: from a click on its tab, or else from loading. */
export async function timeToShow(
  { page, url }: Stage,
  selector: string,
  path?: string,
): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(url, { waitUntil: path ? 'networkidle' : 'commit' });
    if (path === 'history/') {
      // Its tab is on the Statistics page.
      await page.getByRole('link', { name: 'Progress' }).click();
      await page.locator('.median path').waitFor();
    }
    const time = page.evaluate(
      async ([wanted, link]) => {
        const start = link ? performance.now() : 0;
        if (link) document.querySelector<HTMLElement>(`nav a[href$="${link}"]`)?.click();
        while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      },
      [selector, path ?? ''],
    );
    times.push(await time);
  }
  return median(times);
}

async function playPage(stage: Stage): Promise<number[]> {
  const opening = await timeToShow(stage, '[role=gridcell]');
  return [opening, median((await traceExpertGame(stage, 'one')).map(({ work }) => work))];
}

async function seek(stage: Stage): Promise<Figure> {
  const { page, url } = stage;
  await page.goto(`${url}replay/${await makeFragment('game', wonGame('seek'))}`, {
    waitUntil: 'networkidle',
  });
  const box = await page.getByRole('slider').boundingBox();
  if (!box) throw new Error('The replay did not open.');
  const responses = await traceResponses(stage, ['pointerdown'], async () => {
    for (let i = 1; i <= 100; i++) {
      await page.mouse.click(box.x + ((i * 0.618) % 1) * box.width, box.y + box.height / 2, {
        delay: 40,
      });
    }
  });
  const value = percentile(
    responses.map(({ work }) => work),
    0.95,
  );
  return { name: 'Seeking in an Expert replay, p95', value, unit: 'ms', atMost: 16 };
}

async function withManyGames(stage: Stage): Promise<Figure[]> {
  const figures: Figure[] = [];
  const empty = await playPage(stage);
  for (const [from, to, atMost] of [
    [0, 10_000, 300],
    [10_000, 100_000, 2000],
  ]) {
    await storeGames(stage, from, to);
    for (const [name, selector, path] of [
      ['History', 'tbody tr', 'history/'],
      ['Statistics', '.median path', 'stats/'],
    ]) {
      const value = await timeToShow(stage, selector, path);
      figures.push({
        name: `${name} opens with ${to.toLocaleString('en')} games`,
        value,
        unit: 'ms',
        atMost,
      });
    }
  }
  const full = await playPage(stage);
  // A quarter is the noise between two runs on one history.
  const ratios = ['opening the game', 'a move'].map((name, i) => ({
    name: `100,000 games against none: ${name}`,
    value: full[i] / empty[i],
    unit: 'x',
    atMost: 1.25,
  }));
  return [...figures, ...ratios];
}

export const measure = async (): Promise<Figure[]> => [
  ...(await onStage(withManyGames)),
  await onStage(seek),
];
