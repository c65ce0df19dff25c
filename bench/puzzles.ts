import { ratedPuzzle } from '#lib/training/puzzles/rated.ts';
import { PUZZLE_THEMES, THEME_LEVELS } from '#lib/training/puzzles/themes.ts';
import { onStage } from './browser.ts';
import { spread, timed, type Figure } from './report.ts';

/** Quicker than anyone reads a verdict. */
const READING_MS = 150;

/** From a press on Next to the frame that shows the next puzzle. */
const pressNext = (): Promise<number> =>
  new Promise((resolve) => {
    const main = document.querySelector('main');
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      if (main?.dataset.puzzle !== 'asking') return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    if (main) watcher.observe(main, { attributes: true });
    document.querySelector<HTMLElement>('.buttons button')?.click();
  });

export async function measure(): Promise<Figure[]> {
  const made = Array.from({ length: 2200 }, (_, index) => {
    const theme = PUZZLE_THEMES[index % PUZZLE_THEMES.length];
    const target = THEME_LEVELS[theme] + ((index * 97) % 600);
    return timed(() => ratedPuzzle({ theme, target, seed: `bench ${index}` }));
  });
  const shown = await onStage(async ({ page, url }) => {
    const times: number[] = [];
    for (const theme of PUZZLE_THEMES) {
      await page.goto(`${url}train/?theme=${theme}`);
      for (let count = 0; count < 20; count++) {
        await page.waitForSelector('[data-puzzle=asking]');
        await page.locator('.buttons button').nth(1).dispatchEvent('click');
        await page.waitForTimeout(READING_MS);
        times.push(await page.evaluate(pressNext));
      }
    }
    return times;
  });
  return [
    ...spread('Making a rated puzzle', made, undefined, 50),
    ...spread('From Next to the next puzzle’s frame', shown, undefined, 50),
  ];
}
