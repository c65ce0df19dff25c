import type { Size } from '#lib/core/grid.ts';
import { PRESETS, sameSize, type Spec } from '#lib/core/spec.ts';

/** Ours, the older Beginner board, and the three of Google's game. */
const USUAL: readonly Spec[] = [
  ...Object.values(PRESETS),
  { width: 8, height: 8, mines: 10 },
  { width: 10, height: 8, mines: 10 },
  { width: 18, height: 14, mines: 40 },
  { width: 24, height: 20, mines: 99 },
];

/** Undefined for an unusual size: a made-up total would give odds that look true. */
export const usualTotal = ({ width, height }: Size): number | undefined =>
  USUAL.find(
    (spec) => sameSize(spec, { width, height }) || sameSize(spec, { width: height, height: width }),
  )?.mines;
