import { ruleOn } from '#lib/coach/referee.ts';
import { applyMove, makeBoard, withLayout, type Move } from '#lib/core/board.ts';
import { COVERED, MINE } from '#lib/core/cell.ts';
import { centreOf, block } from '#lib/core/grid.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules, type GuessMode } from '#lib/core/rules.ts';
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import {
  clickCell,
  onStage,
  openBoard,
  traceResponses,
  type Response,
  type Stage,
} from './browser.ts';
import { median, percentile, timed, type Figure } from './report.ts';

const RULES = makeRules('classic');
const LARGEST = { width: 200, height: 200, mines: 8250 };

interface Click {
  readonly move: Move;
  /** Where the click is a guess: how long the referee takes to move a mine from under one. */
  readonly ruling?: number;
}

/** A win by safe cells, and lucky guesses where there are none, so that it suits every mode. */
function* soundGame(spec: Spec, seed: string, keepClear: number[]): Generator<Click> {
  const layout = layMines(spec, seededRandom(seed), keepClear);
  const board = withLayout(makeBoard(spec, null), layout);
  for (let cells = keepClear.slice(0, 1); board.safeLeft > 0;) {
    for (const cell of cells) {
      if (board.cells[cell] !== COVERED) continue;
      applyMove(board, { type: 'reveal', cell }, RULES);
      yield { move: { type: 'reveal', cell } };
    }
    const { chances } = oddsOf(board);
    const covered = [...board.cells.keys()].filter((cell) => board.cells[cell] === COVERED);
    cells = covered.filter((cell) => chances[cell] === 0);
    if (cells.length > 0 || board.safeLeft === 0) continue;
    cells = covered.filter((cell) => layout[cell] !== MINE).slice(0, 1);
    const cell = covered.find((mine) => layout[mine] === MINE && chances[mine] < 1) ?? cells[0];
    const move: Move = { type: 'reveal', cell };
    yield {
      move,
      ruling: timed(() => ruleOn({ board, move, win: 'clear', mode: 'strict', seed })),
    };
  }
}

/** The main thread's work for each release, and the wall time from it until its cell is open. */
async function traceClicks(
  stage: Stage,
  mode: GuessMode,
  seed: string,
): Promise<[Response[], number[]]> {
  const { page } = stage;
  const { width } = PRESETS.expert;
  const clicks = [...soundGame(PRESETS.expert, seed, [0])].filter(
    ({ ruling }) => ruling === undefined,
  );
  const placeOf = await openBoard(stage, `?size=30x16&seed=${seed}&guesses=${mode}`, width);
  const watch = await page.evaluateHandle(() => {
    const waits: number[] = [];
    let releasedAt = NaN;
    addEventListener('pointerup', () => (releasedAt = performance.now()), true);
    new MutationObserver(() => {
      if (releasedAt) waits.push(performance.now() - releasedAt);
      releasedAt = NaN;
    }).observe(document.body, { subtree: true, attributeFilter: ['data-cell'] });
    return waits;
  });
  const responses = await traceResponses(stage, ['pointerup'], async () => {
    for (const { move } of clicks) await clickCell(page, placeOf(move.cell));
  });
  await page.locator('[data-state=won]').waitFor();
  return [responses, await watch.jsonValue()];
}

export async function measure(): Promise<Figure[]> {
  const modes = ['ordinary', 'forgiven', 'strict'] as const;
  const [work, waits] = [modes.map((): number[] => []), modes.map((): number[] => [])];
  await onStage(async (stage) => {
    for (const seed of ['one', 'two']) {
      for (const [index, mode] of modes.entries()) {
        const [responses, opened] = await traceClicks(stage, mode, seed);
        work[index].push(...responses.map((response) => response.work));
        waits[index].push(...opened);
      }
    }
  });
  const centre = centreOf(LARGEST);
  const rulings = [...soundGame(LARGEST, 'largest', [centre, ...block(LARGEST, centre)])].flatMap(
    ({ ruling }) => ruling ?? [],
  );
  return [
    { name: 'Work for an ordinary Expert click, p50', value: median(work[0]), unit: 'ms' },
    { name: 'From its release to the open cell, p50', value: median(waits[0]), unit: 'ms' },
    ...[1, 2].flatMap((index) => [
      {
        name: `Work for a ${modes[index]} click against it, p50`,
        value: median(work[index]) / median(work[0]),
        unit: 'x',
        atMost: 1.5,
      },
      {
        name: `From release to open cell against it, p50`,
        value: median(waits[index]) / median(waits[0]),
        unit: 'x',
        atMost: 1.5,
      },
      {
        name: `From release to open cell, ${modes[index]}, p99`,
        value: percentile(waits[index], 0.99),
        unit: 'ms',
      },
    ]),
    {
      name: 'Slowest ruling that moves mines on 200x200/8250',
      value: Math.max(...rulings),
      unit: 'ms',
    },
  ];
}
