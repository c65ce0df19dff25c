import { reviewClicks } from '#lib/coach/clicks/review.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { PRESETS, type Spec } from '#lib/core/spec.ts';
import { countBv3 } from '#lib/record/metrics.ts';
import { coveredBoard, fewestClicks } from '#lib/solver/clicks/fewest.ts';
import { wonGame } from './games.ts';
import { median, type Figure } from './report.ts';

const BOARDS = 40;
const LARGEST = { width: 100, height: 100 };

/** Milliseconds of CPU time, which other programs on the machine do not add to. */
function cpuTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function search(spec: Spec, seed: string): { ms: number; fewest: number; bv3: number } {
  const layout = layMines(spec, seededRandom(seed));
  let fewest = 0;
  const ms = cpuTime(() => (fewest = fewestClicks(spec, layout).length));
  return { ms, fewest, bv3: countBv3(coveredBoard(spec, layout)).bv3 };
}

export async function measure(): Promise<Figure[]> {
  const expert = Array.from({ length: BOARDS }, (_, i) => search(PRESETS.expert, `clicks ${i}`));
  const times = expert.map(({ ms }) => ms);
  const sum = (key: 'fewest' | 'bv3'): number => expert.reduce((all, one) => all + one[key], 0);
  const games = Array.from({ length: 10 }, (_, i) => wonGame(`clicks ${i}`));
  const reviews = games.map((record) => cpuTime(() => reviewClicks(record)));
  const largest = [500, 1200, 2000, 4000].map((mines) => {
    const record = wonGame('clicks', { ...LARGEST, mines });
    return cpuTime(() => reviewClicks(record));
  });
  const inCpu = (name: string, value: number, atMost: number): Figure => ({
    name: `${name}, CPU`,
    value,
    unit: 'ms',
    atMost,
  });
  return [
    inCpu('Fewest clicks on Expert, p50', median(times), 200),
    inCpu(`Fewest clicks on Expert, slowest of ${BOARDS}`, Math.max(...times), 400),
    {
      name: 'Fewest clicks on Expert, as a share of 3BV',
      value: (100 * sum('fewest')) / sum('bv3'),
      unit: '%',
      atMost: 67,
    },
    inCpu('Where the clicks of an Expert game went, p50', median(reviews), 400),
    inCpu('The same on 100x100, slowest of 4 densities', Math.max(...largest), 5000),
  ];
}
