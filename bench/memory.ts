import { memoryInUse, onStage, openBoard, type Stage } from './browser.ts';
import type { Figure } from './report.ts';

const ROUNDS = 1000;
/** By then all code has loaded. V8 goes on optimising it through the next thousand rounds. */
const WARM_UP = 200;
const SIDE = 9;

async function growth(stage: Stage, name: string, play: () => Promise<void>): Promise<Figure[]> {
  const { page } = stage;
  const memoryAfter = async (rounds: number): ReturnType<typeof memoryInUse> => {
    for (let round = 0; round < rounds; round++) await play();
    // Games can outrun the disk. A tab holds each one's lock until it is written.
    await page.evaluate(async () => {
      do await new Promise((resolve) => setTimeout(resolve, 1000));
      while (((await navigator.locks.query()).held?.length ?? 0) > 1);
    });
    return memoryInUse(stage);
  };
  const loaded = await memoryAfter(WARM_UP);
  const warm = await memoryAfter(ROUNDS);
  const last = await memoryAfter(ROUNDS);
  return [
    { name: `Memory after 200 ${name}`, value: loaded.all, unit: 'MB' },
    { name: `Growth over the next 1,000 ${name}`, value: warm.all - loaded.all, unit: 'MB' },
    { name: `Growth over 1,000 more ${name}`, value: last.all - warm.all, unit: 'MB', atMost: 1 },
    // The rest is the browser's own heap, which rises and falls as its caches fill and empty.
    {
      name: 'Of that, in the heap and buffers of scripts',
      value: last.scripts - warm.scripts,
      unit: 'MB',
    },
  ];
}

async function overGames(stage: Stage): Promise<Figure[]> {
  const { page } = stage;
  const placeOf = await openBoard(stage, `?size=${SIDE}x${SIDE}&mines=50`, SIDE);
  const isOver = (): Promise<boolean> =>
    page.evaluate(() => document.querySelector('[data-state=won], [data-state=lost]') !== null);
  return growth(stage, 'games', async () => {
    for (let cell = 0; !(await isOver()); cell++) {
      if (cell === SIDE * SIDE) throw new Error('Every cell was clicked, and the game goes on.');
      await page.mouse.click(placeOf(cell).x, placeOf(cell).y);
    }
    await page.keyboard.press('n');
  });
}

async function overPuzzles(stage: Stage): Promise<Figure[]> {
  await stage.page.goto(`${stage.url}train/`);
  return growth(stage, 'puzzles', () =>
    stage.page.evaluate(async () => {
      const pressWhen = async (state: string, button: number): Promise<void> => {
        while (!document.querySelector(`[data-puzzle=${state}]`))
          await new Promise(requestAnimationFrame);
        document.querySelectorAll<HTMLElement>('.buttons button')[button].click();
        await new Promise(requestAnimationFrame);
      };
      await pressWhen('asking', 1);
      await pressWhen('wrong', 0);
    }),
  );
}

export const measure = async (): Promise<Figure[]> => [
  ...(await onStage(overGames)),
  ...(await onStage(overPuzzles)),
];
