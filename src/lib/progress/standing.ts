// Answers "am I getting better?" in one figure and one comparison.
import { meanOf, median } from '#lib/core/numbers.ts';
import type { Summary } from '#lib/record/summary.ts';
import { firstAndLatest } from './samples.ts';

export interface Standing {
  /** The median time of `latest`. */
  readonly time: number;
  readonly latest: readonly Summary[];
  /** Undefined while the wins are too few to halve. */
  readonly before?: {
    /** Milliseconds saved since the first wins. */
    readonly gain: number;
    /** The date of the middle one of them, where all lie in earlier months than the latest. */
    readonly date?: number;
    /** Whether the means differ the same way, by more than twice the standard error. */
    readonly isClear: boolean;
  };
}

export const LEAST_WINS_FOR_GAIN = 6;

const timeOf = ({ time }: Summary): number => time;
const medianTime = (wins: readonly Summary[]): number => median(wins.map(timeOf)) ?? 0;
const monthOf = ({ date }: Summary): number =>
  new Date(date).getFullYear() * 12 + new Date(date).getMonth();

function squaredError(wins: readonly Summary[]): number {
  const mean = meanOf(wins, timeOf);
  return meanOf(wins, ({ time }) => (time - mean) ** 2) / (wins.length - 1);
}

/** For wins of one kind, oldest first. Undefined where there are none. */
export function standingOf(wins: readonly Summary[]): Standing | undefined {
  if (wins.length === 0) return undefined;
  if (wins.length < LEAST_WINS_FOR_GAIN) return { time: medianTime(wins), latest: wins };
  const [first, latest] = firstAndLatest(wins);
  const gain = medianTime(first) - medianTime(latest);
  const meanGain = meanOf(first, timeOf) - meanOf(latest, timeOf);
  const isEarlier =
    first.every(({ isUndated }) => !isUndated) &&
    monthOf(first[first.length - 1]) < monthOf(latest[0]);
  return {
    time: medianTime(latest),
    latest,
    before: {
      gain,
      date: isEarlier ? first[first.length >> 1].date : undefined,
      isClear:
        meanGain * Math.sign(gain) > 2 * Math.sqrt(squaredError(first) + squaredError(latest)),
    },
  };
}
