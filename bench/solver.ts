import { copyBoard, type Board } from '#lib/core/board.ts';
import { centreOf } from '#lib/core/grid.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { median, percentile, timed, type Figure } from './report.ts';
import { selfPlay } from './self-play.ts';

const { expert } = PRESETS;

function oddsTimes(): number[] {
  const positions: Board[] = [];
  for (let game = 0; game < 200; game++) {
    selfPlay(expert, `odds ${game}`, (board) => positions.push(copyBoard(board)));
  }
  return positions.map((board) => timed(() => oddsOf(board)));
}

function deal(seed: string): void {
  const dealt = dealNoGuess({ ...expert, start: centreOf(expert), seed, cap: 'count' });
  if (dealt?.method !== 'uniform') throw new Error(`"${seed}" gave no uniform deal.`);
}

export async function measure(): Promise<Figure[]> {
  const odds = oddsTimes();
  const deals = Array.from({ length: 2000 }, (_, index) => timed(() => deal(`deal ${index}`)));
  return [
    { name: 'Odds of an Expert position, p50', value: median(odds), unit: 'ms', atMost: 0.15 },
    { name: 'The same, p99', value: percentile(odds, 0.99), unit: 'ms', atMost: 0.7 },
    { name: 'Dealing a no-guess Expert board, p50', value: median(deals), unit: 'ms' },
  ];
}
