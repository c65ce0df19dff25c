import { PRESETS } from '#lib/core/spec.ts';
import { makeBackup } from '#lib/formats/backup.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { onStage, type Stage } from './browser.ts';
import { wonGame } from './games.ts';
import { median, type Figure } from './report.ts';

const GAMES = 10_000;
const ADVISED_GAMES = 100;
const ADVICE = '[data-testid=findings][aria-busy=false] [data-weakness]';
const HOUR = 3_600_000;
const CHART = '.median path';

/** Stores games through the page's own backup import. */
async function storeGames(
  { page, url }: Stage,
  count: number,
  kinds: readonly GameRecord[],
): Promise<void> {
  const items = Array.from({ length: count }, (_, index) => {
    const game = kinds[(index * 7) % kinds.length];
    return {
      game: { ...game, id: `game-${index}`, date: game.date - index * HOUR },
    };
  });
  const [file] = await makeBackup({}, items);
  const buffer = Buffer.from(await file.arrayBuffer());
  await page.goto(`${url}settings/`, { waitUntil: 'networkidle' });
  await page
    .getByLabel('Import a backup')
    .setInputFiles({ name: 'bench.tuanzi', mimeType: '', buffer });
  await page.getByText(`Added ${count.toLocaleString('en')}`).waitFor({ timeout: 600_000 });
}

/** The median time from a click on the tab for `path` until `selector` is painted. */
async function timeToShow({ page, url }: Stage, selector: string, path: string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    await page.goto(url, { waitUntil: 'networkidle' });
    if (path === 'history/') {
      // Its tab is on Progress.
      await page.getByRole('link', { name: 'Progress' }).click();
      await page.locator(CHART).waitFor();
    }
    const time = page.evaluate(
      async ([wanted, link]) => {
        const start = performance.now();
        document.querySelector<HTMLElement>(`nav a[href$="${link}"]`)?.click();
        while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      },
      [selector, path],
    );
    times.push(await time);
  }
  return median(times);
}

const measureLists = (): Promise<Figure[]> =>
  onStage(async (stage) => {
    // Short games, as lists read only summaries.
    const short = Array.from({ length: 50 }, (_, i) => ({
      ...wonGame(`${i}`, { width: 5, height: 3, mines: 3 }),
      trace: undefined,
    }));
    await storeGames(stage, GAMES, short);
    const history = await timeToShow(stage, 'tbody tr', 'history/');
    const statistics = await timeToShow(stage, CHART, 'stats/');
    return [
      { name: 'Games opens with 10,000 games', value: history, unit: 'ms', atMost: 300 },
      { name: 'Overview opens with 10,000 games', value: statistics, unit: 'ms', atMost: 300 },
    ];
  });

const measureAdvice = (): Promise<Figure[]> =>
  onStage(async (stage) => {
    const wins = Array.from({ length: 10 }, (_, i) => wonGame(`${i}`, PRESETS.expert));
    await storeGames(stage, ADVISED_GAMES, wins);
    await stage.page.goto(`${stage.url}stats/`);
    await stage.page.locator(ADVICE).waitFor({ timeout: 120_000 });
    const value = await timeToShow(stage, ADVICE, 'stats/');
    return [{ name: 'Advice for 100 reviewed Expert games', value, unit: 'ms', atMost: 1000 }];
  });

export const measure = async (): Promise<Figure[]> => [
  ...(await measureLists()),
  ...(await measureAdvice()),
];
