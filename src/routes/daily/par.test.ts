import { expect, test } from 'vitest';
import { layoutOf } from '#lib/core/layout.ts';
import { parOf } from './par.ts';

test('par is 1.5 s a 3BV and time for the hardest step, rounded up to 5 s', () => {
  // Eight numbers and no opening.
  const spec = { width: 3, height: 3, mines: 1 };
  const parAt = (grade) => parOf({ ...spec, layout: layoutOf(spec, [4]), grade });
  expect(['single', 'pair', 'set', 'count'].map(parAt)).toEqual([15, 25, 35, 45]);
  expect(parOf({ ...spec, layout: layoutOf(spec, [0]), grade: 'single' })).toBe(5);
});
