import { countBv3 } from './metrics.ts';
import type { GameRecord } from './record.ts';
import { Timeline } from './timeline.ts';

/** The share of the board's 3BV that was solved after each of `steps` equal parts of a game's time. */
export function progressOverTime(record: GameRecord, steps: number): number[] {
  const timeline = new Timeline(record);
  let count = 0;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const time = (record.time * step) / steps;
    while (count < record.log.length && record.log[count].time <= time) count++;
    const { bv3, solvedBv3 } = countBv3(timeline.boardAfter(count));
    return bv3 === 0 ? 0 : solvedBv3 / bv3;
  });
}
