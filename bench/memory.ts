import { memoryInUse, onStage, openBoard } from './browser.ts';
import type { Figure } from './report.ts';

const GAMES = 1000;
/** By then all code has loaded and been compiled. */
const WARM_UP = 200;

export const measure = (): Promise<Figure[]> =>
  onStage(async (stage) => {
    const { page } = stage;
    const placeOf = await openBoard(stage, '?size=9x9&mines=50', 9);
    const play = async (games: number): Promise<number> => {
      for (let game = 0; game < games; game++) {
        for (let cell = 0; !(await page.locator('[data-state=lost]').count()); cell++) {
          await page.mouse.click(placeOf(cell).x, placeOf(cell).y);
        }
        await page.keyboard.press('n');
      }
      await page.waitForTimeout(1000);
      return memoryInUse(stage);
    };
    const warm = await play(WARM_UP);
    const value = (await play(GAMES)) - warm;
    return [{ name: 'Growth of memory over 1,000 games', value, unit: 'MB', atMost: 1 }];
  });
