import { layMines } from '#lib/core/layout.ts';
import { MINE } from '#lib/core/cell.ts';
import { seededRandom } from '#lib/core/random.ts';
import {
  clickCell,
  memoryInUse,
  onStage,
  openBoard,
  traceResponses,
  type Stage,
} from './browser.ts';
import { median, type Figure } from './report.ts';

const RUNS = 5;
const SIDE = 1000;

/** The median time from a click that opens the whole board to its painted frame. */
async function openWhole(stage: Stage): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const placeOf = await openBoard(stage, `?size=${SIDE}x${SIDE}&mines=1&seed=${run}`, SIDE);
    const [{ latency }] = await traceResponses(stage, ['pointerup'], async () => {
      await clickCell(stage.page, placeOf(SIDE + 1));
      await stage.page.getByTestId('result').waitFor();
    });
    times.push(latency);
  }
  return median(times);
}

async function memoryInPlay(stage: Stage): Promise<number> {
  const { page } = stage;
  const spec = { width: SIDE, height: SIDE, mines: 200_000 };
  const layout = layMines(spec, seededRandom('huge'), [0]);
  const placeOf = await openBoard(
    stage,
    `?size=${SIDE}x${SIDE}&mines=${spec.mines}&seed=huge`,
    SIDE,
  );
  await clickCell(page, placeOf(0));
  for (let i = 1; i < 200; i++) {
    const cell = (i % 10) * SIDE + Math.floor(i / 10);
    if (layout[cell] !== MINE) await clickCell(page, placeOf(cell));
  }
  for (let i = 0; i < 200; i++) await page.mouse.wheel(13, 17);
  return memoryInUse(stage);
}

export async function measure(): Promise<Figure[]> {
  const ms = await onStage(openWhole);
  const megabytes = await onStage(memoryInPlay);
  return [
    { name: '1000x1000: one click opens it all', value: ms, unit: 'ms', atMost: 150 },
    { name: '1000x1000: memory in play', value: megabytes, unit: 'MB', atMost: 100 },
  ];
}
