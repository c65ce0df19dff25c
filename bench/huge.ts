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
import { median, percentile, type Figure } from './report.ts';

const RUNS = 5;

/** A click that opens the whole board: the time to its painted frame, and the memory after. */
async function openWhole(stage: Stage, side: number): Promise<{ ms: number; megabytes: number }> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const placeOf = await openBoard(stage, `?size=${side}x${side}&mines=1&seed=${run}`, side);
    const [{ latency }] = await traceResponses(stage, ['pointerup'], async () => {
      await clickCell(stage.page, placeOf(side + 1));
      await stage.page.getByTestId('result').waitFor();
    });
    times.push(latency);
  }
  return { ms: median(times), megabytes: (await memoryInUse(stage)).all };
}

async function playAndPan(stage: Stage): Promise<Figure[]> {
  const { page } = stage;
  const spec = { width: 1000, height: 1000, mines: 200_000 };
  const layout = layMines(spec, seededRandom('huge'), [0]);
  const placeOf = await openBoard(stage, '?size=1000x1000&mines=200000&seed=huge', spec.width);
  await clickCell(page, placeOf(0));
  const moves = await traceResponses(stage, ['pointerup'], async () => {
    for (let i = 1; i < 200; i++) {
      const cell = (i % 10) * spec.width + Math.floor(i / 10);
      if (layout[cell] !== MINE) await clickCell(page, placeOf(cell));
    }
  });
  const frames = await traceResponses(stage, ['wheel'], async () => {
    for (let i = 0; i < 200; i++) await page.mouse.wheel(13, 17);
  });
  const p95 = (responses: typeof moves): number =>
    percentile(
      responses.map(({ work }) => work),
      0.95,
    );
  return [
    { name: '1000x1000: an ordinary move, p95', value: p95(moves), unit: 'ms', atMost: 16 },
    { name: '1000x1000: a frame of panning, p95', value: p95(frames), unit: 'ms', atMost: 8 },
    {
      name: '1000x1000: heap and buffers in play',
      value: (await memoryInUse(stage)).all,
      unit: 'MB',
      atMost: 100,
    },
  ];
}

export async function measure(): Promise<Figure[]> {
  const small = await onStage((stage) => openWhole(stage, 316));
  const large = await onStage((stage) => openWhole(stage, 1000));
  return [
    { name: '1000x1000: one click opens it all', value: large.ms, unit: 'ms', atMost: 150 },
    ...(await onStage(playAndPan)),
    {
      name: '316x316 to 1000x1000: growth in time',
      value: large.ms / small.ms,
      unit: 'x',
      atMost: 11,
    },
    {
      name: '316x316 to 1000x1000: growth in memory',
      value: large.megabytes / small.megabytes,
      unit: 'x',
      atMost: 11,
    },
  ];
}
