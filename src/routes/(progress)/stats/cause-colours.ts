import type { Cause } from '#lib/coach/time-split.ts';

/** They differ in lightness too, and every use names the cause beside its colour. */
export const CAUSE_COLOURS: Record<Cause, string> = {
  reading: '#3d7fd6',
  looking: '#f29a2e',
  pointer: '#3fae8c',
  empty: '#d6455d',
  guessing: '#8a5cd0',
  opening: '#9a8f86',
};
