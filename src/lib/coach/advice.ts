// What is at stake in each weakness: the time beyond what a fluent player needs for the same moves.
import { sumOf } from '#lib/core/numbers.ts';
import type { Reading } from './knowledge.ts';
import { BEAT_MS, type Stretch } from './time-split.ts';

export type Weakness =
  | Exclude<Reading, 'single'>
  | 'looking'
  | 'pointer'
  | 'empty'
  | 'needless'
  | 'mistake'
  | 'dithering';

export interface Stake {
  readonly weakness: Weakness;
  readonly time: number;
  /** How many moves or clicks it comes from. */
  readonly count: number;
  /** Places in the log, the costliest first. */
  readonly moments: readonly number[];
}

/** What fluency takes, in milliseconds. These are chosen as goals, and not measured on players. */
const FLUENT_MS = {
  '1-1': 400,
  '1-2': 400,
  '1-2-1': 400,
  '1-2-2-1': 400,
  pair: 800,
  set: 1500,
  count: 2500,
  guess: 1000,
};
/** After Fitts's law: each doubling of the distance adds the same time. */
const fluentRunMs = (cells: number): number => 130 * Math.log2(1 + cells);
/** The path is sampled too coarsely to call a run slow by less. */
const RUN_ERROR_MS = 60;
/** Less than this is not worth a sentence. */
const LEAST_STAKE_MS = 500;

/** `lost` is the time that the move threw away with the game, if it did. */
function costsOf({ move, spent, length }: Stretch, lost: number): [Weakness, number][] {
  const slowness = spent.pointer - fluentRunMs(length);
  const costs: [Weakness, number][] = [
    ['empty', spent.empty],
    ['pointer', slowness > RUN_ERROR_MS ? slowness : 0],
  ];
  if (!move || move.need === 'opening') return costs;
  const { need, grade, best } = move;
  // Only where nothing was safe is there a best guess. Any other wait could have found a move.
  const dithering = best ? spent.guessing - FLUENT_MS.guess : 0;
  if (grade === 'needless') costs.push(['needless', lost || spent.guessing]);
  else if (grade === 'mistake' && lost > 0) costs.push(['mistake', lost]);
  else if (need === 'guess') costs.push(['dithering', dithering]);
  else if (need === 'single') costs.push(['looking', spent.looking > BEAT_MS ? spent.looking : 0]);
  else costs.push([need, spent.reading - FLUENT_MS[need]]);
  return costs;
}

/** The largest first. */
export function stakesOf(stretches: readonly Stretch[], isLost: boolean): Stake[] {
  const found = new Map<Weakness, { index: number; cost: number; count: number }[]>();
  const fatal = isLost ? stretches.findLast(({ move }) => move) : undefined;
  for (const stretch of stretches) {
    const lost = stretch === fatal ? (stretch.move?.time ?? 0) : 0;
    for (const [weakness, cost] of costsOf(stretch, lost)) {
      if (cost <= 0) continue;
      const costs = found.get(weakness) ?? [];
      found.set(weakness, costs);
      costs.push({
        index: stretch.index,
        cost,
        count: weakness === 'empty' ? stretch.emptyClicks : 1,
      });
    }
  }
  return [...found]
    .map(([weakness, costs]) => ({
      weakness,
      time: Math.round(sumOf(costs, ({ cost }) => cost)),
      count: sumOf(costs, ({ count }) => count),
      moments: costs.sort((a, b) => b.cost - a.cost).map(({ index }) => index),
    }))
    .sort((a, b) => b.time - a.time);
}

export const adviceOf = ([largest]: readonly Stake[]): Stake | undefined =>
  largest?.time >= LEAST_STAKE_MS ? largest : undefined;
