import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { copyBoard, makeBoard, type Board } from '#lib/core/board.ts';
import { COVERED, isOpen, MINE } from '#lib/core/cell.ts';
import { block, centreOf } from '#lib/core/grid.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import type { Position } from '#lib/solver/field.ts';
import { advise } from '#lib/solver/guess.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { median, spread, timed, type Figure } from './report.ts';
import { selfPlay } from './self-play.ts';

/** Reference material that a clone does not have; its rows are left out without it. */
const REFERENCE = resolve('../shared/solver');

function expertOdds(): Figure[] {
  const positions: Board[] = [];
  for (let game = 0; game < 200; game++) {
    selfPlay(PRESETS.expert, `odds ${game}`, (board) => positions.push(copyBoard(board)));
  }
  return spread(
    'Odds of an Expert position',
    positions.map((board) => timed(() => oddsOf(board))),
    0.15,
    0.7,
  );
}

function stress(): Figure[] {
  return readFileSync(`${REFERENCE}/stress.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const { id, rows, ...spec } = JSON.parse(line);
      const cells = Uint8Array.from(rows.join('') as string, (letter) =>
        letter === '.' ? COVERED : Number(letter),
      );
      const position: Position = { ...spec, cells };
      if (oddsOf(position).status !== 'exact') throw new Error(`${id} was not solved.`);
      const value = median(Array.from({ length: 5 }, () => timed(() => oddsOf(position))));
      return { name: `Odds of the stress position ${id}`, value, unit: 'ms', atMost: 50 };
    });
}

/** Follows the advice to the end, and opens a safe cell in its place where it would lose. */
function slowestAdvice(spec: Spec, seed: string): number {
  const layout = layMines(spec, seededRandom(seed), block(spec, centreOf(spec)));
  const { cells } = makeBoard(spec);
  let slowest = 0;
  for (let next = [centreOf(spec)]; next[0] >= 0;) {
    for (const cell of next) cells[cell] = layout[cell];
    const start = performance.now();
    const { chances, best, status } = advise({ ...spec, cells });
    slowest = Math.max(slowest, performance.now() - start);
    if (status !== 'exact') throw new Error(`${seed} ran out of budget.`);
    next = [...chances.keys()].filter((cell) => chances[cell] === 0);
    if (next.length > 0) continue;
    const survivor = (): number =>
      cells.findIndex((shown, cell) => !isOpen(shown) && layout[cell] !== MINE);
    next = [best !== null && layout[best] !== MINE ? best : survivor()];
  }
  return slowest;
}

const dealTime = (spec: Spec, index: number): number =>
  timed(() => {
    const deal = dealNoGuess({
      ...spec,
      start: centreOf(spec),
      seed: `deal ${index}`,
      cap: 'count',
    });
    if (!deal || (spec === PRESETS.expert && deal.method !== 'uniform'))
      throw new Error('No deal.');
  });

const dealTimes = (spec: Spec, count: number): number[] =>
  Array.from({ length: count }, (_, index) => dealTime(spec, index));

/** Plain redealing, judged by the reference oracle. */
async function baselineDealer(): Promise<() => void> {
  const { isNoGuess } = await import(pathToFileURL(`${REFERENCE}/oracle.mjs`).href);
  const { width, height, mines } = PRESETS.expert;
  const start = centreOf(PRESETS.expert);
  const clear = block(PRESETS.expert, start);
  const room = Array.from({ length: width * height }, (_, cell) => cell).filter(
    (cell) => !clear.includes(cell),
  );
  const random = seededRandom('baseline');
  return () => {
    do {
      for (let i = 0; i < mines; i++) {
        const pick = i + random(room.length - i);
        [room[i], room[pick]] = [room[pick], room[i]];
      }
    } while (!isNoGuess(width, height, room.slice(0, mines), start));
  };
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b);

export async function measure(): Promise<Figure[]> {
  const hasReference = existsSync(REFERENCE);
  const figures = [...expertOdds(), ...(hasReference ? stress() : [])];
  const advice = ['a', 'b', 'c'].map((seed) =>
    slowestAdvice({ width: 100, height: 100, mines: 2500 }, seed),
  );
  figures.push({
    name: 'Slowest advice on 100x100/2500',
    value: Math.max(...advice),
    unit: 'ms',
    atMost: 250,
  });
  const redeal = hasReference ? await baselineDealer() : undefined;
  const baseline: number[] = [];
  // The two take turns, so that a change in the machine's speed slows both alike.
  const ours = Array.from({ length: 2000 }, (_, index) => {
    if (redeal) baseline.push(timed(redeal));
    return dealTime(PRESETS.expert, index);
  });
  figures.push(...spread('No-guess Expert, uniform', ours));
  if (redeal) {
    const name = 'No-guess Expert: speed against the baseline';
    figures.push(...spread('No-guess Expert, baseline', baseline), {
      name,
      value: sum(baseline) / sum(ours),
      unit: 'x',
      atLeast: 1.5,
    });
  }
  return [
    ...figures,
    ...spread(
      'No-guess 30x16/170',
      dealTimes({ ...PRESETS.expert, mines: 170 }, 200),
      undefined,
      200,
    ),
    ...spread(
      'No-guess 100x100/2000',
      dealTimes({ width: 100, height: 100, mines: 2000 }, 100),
      undefined,
      200,
    ),
  ];
}
