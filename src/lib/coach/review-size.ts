import { cellCount, type Size } from '#lib/core/grid.ts';

/** A guess or a pattern has the whole board solved, so a larger game is reviewed only when asked. */
export const MOST_REVIEWED_CELLS = 10_000;

export const isQuickToReview = (size: Size): boolean => cellCount(size) <= MOST_REVIEWED_CELLS;
