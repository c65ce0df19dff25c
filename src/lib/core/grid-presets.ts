import type { GridName } from './grid.ts';
import { PRESETS, type Spec } from './spec.ts';

/** The mines are set so that the solver wins about as often as on the square board of that name. */
export const GRID_PRESETS: Record<
  GridName,
  Record<'beginner' | 'intermediate' | 'expert', Spec>
> = {
  square: PRESETS,
  hex: {
    beginner: { width: 9, height: 9, mines: 11, grid: 'hex' },
    intermediate: { width: 16, height: 16, mines: 41, grid: 'hex' },
    expert: { width: 30, height: 16, mines: 102, grid: 'hex' },
  },
  wrap: {
    beginner: { width: 9, height: 9, mines: 7, grid: 'wrap' },
    intermediate: { width: 16, height: 16, mines: 35, grid: 'wrap' },
    expert: { width: 30, height: 16, mines: 114, grid: 'wrap' },
  },
};
