import { memoryInUse, onStage, openBoard } from './browser.ts';
import type { Figure } from './report.ts';

const GAMES = 1000;
/** By then all code has loaded. V8 goes on optimising it through the next thousand games. */
const WARM_UP = 200;
const SIDE = 9;

export const measure = (): Promise<Figure[]> =>
  onStage(async (stage) => {
    const { page } = stage;
    const placeOf = await openBoard(stage, `?size=${SIDE}x${SIDE}&mines=50`, SIDE);
    const isOver = (): Promise<boolean> =>
      page.evaluate(() => document.querySelector('[data-state=won], [data-state=lost]') !== null);
    const playGame = async (): Promise<void> => {
      for (let cell = 0; !(await isOver()); cell++) {
        if (cell === SIDE * SIDE) throw new Error('Every cell was clicked, and the game goes on.');
        await page.mouse.click(placeOf(cell).x, placeOf(cell).y);
      }
      await page.keyboard.press('n');
    };
    // These games can outrun the disk. A tab holds each one's lock until it is written.
    const storageCaughtUp = (): Promise<void> =>
      page.evaluate(async () => {
        while (((await navigator.locks.query()).held?.length ?? 0) > 1) {
          await new Promise((resolve) => setTimeout(resolve, 100));
        }
      });
    const memoryAfter = async (games: number): Promise<number> => {
      for (let game = 0; game < games; game++) await playGame();
      await storageCaughtUp();
      await page.waitForTimeout(1000);
      return memoryInUse(stage);
    };
    const loaded = await memoryAfter(WARM_UP);
    const warm = await memoryAfter(GAMES);
    const last = await memoryAfter(GAMES);
    return [
      { name: 'Memory after 200 games', value: loaded, unit: 'MB' },
      { name: 'Growth over the next 1,000 games', value: warm - loaded, unit: 'MB' },
      { name: 'Growth over 1,000 more', value: last - warm, unit: 'MB', atMost: 1 },
    ];
  });
