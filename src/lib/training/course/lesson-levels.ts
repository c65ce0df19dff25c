// A lesson's positions grow with each unaided answer, so that no two in a row look alike.
import type { Spec } from '#lib/core/spec.ts';
import type { Lesson } from './steps.ts';

export interface Level extends Spec {
  /** The answer reads a number at least this high. */
  readonly leastNumber?: number;
}

const ONE_NUMBER: readonly Level[] = [
  { width: 4, height: 4, mines: 3 },
  { width: 5, height: 4, mines: 4, leastNumber: 2 },
  { width: 6, height: 5, mines: 6 },
  { width: 7, height: 5, mines: 8, leastNumber: 3 },
];

const SEVERAL_NUMBERS: readonly Level[] = [
  { width: 5, height: 4, mines: 4 },
  { width: 6, height: 5, mines: 6 },
  { width: 7, height: 5, mines: 7 },
  { width: 8, height: 6, mines: 10 },
];

/** Room for a long wall, lying or standing. */
const WALLS: readonly Level[] = [
  { width: 6, height: 4, mines: 4 },
  { width: 5, height: 6, mines: 5 },
  { width: 7, height: 5, mines: 7 },
  { width: 8, height: 6, mines: 9 },
];

const LEVELS: Partial<Record<Lesson, readonly Level[]>> = {
  numbers: [
    { width: 3, height: 3, mines: 1 },
    { width: 4, height: 3, mines: 2 },
    { width: 5, height: 4, mines: 4, leastNumber: 2 },
    { width: 6, height: 5, mines: 7, leastNumber: 3 },
  ],
  flags: ONE_NUMBER,
  chords: ONE_NUMBER,
  '1-2-1': WALLS,
  '1-2-2-1': WALLS,
};

/** Past the last level, all but the first come round again. */
export function lessonLevel(lesson: Lesson, answered: number): Level {
  const [first, ...rest] = LEVELS[lesson] ?? SEVERAL_NUMBERS;
  return answered === 0 ? first : rest[(answered - 1) % rest.length];
}
