import { expect, test } from 'vitest';
import { pictured } from '../../../tests/support/brute-force.ts';
import { NO_TOTAL } from '#lib/solver/no-total.ts';
import { examine } from './examine.ts';

test.each([NO_TOTAL, 3])(
  'with a total of %i, a wrong flag comes before any other move',
  (mines) => {
    const { hint, wrongFlags } = examine(pictured(mines, '01HHHH', '02FHHH', '01HHHH'));
    expect(wrongFlags).toEqual([8]);
    expect(hint).toMatchObject({ kind: 'wrongFlag', cell: 8 });
  },
);

test('flags that cannot all be right are named, though none is provably wrong', () => {
  const { wrongFlags, overflagged } = examine(pictured(NO_TOTAL, 'F1F'));
  expect([wrongFlags, overflagged]).toEqual([[], { cell: 1, flags: [0, 2] }]);
});

test('without a total, no guess is advised', () => {
  expect(examine(pictured(NO_TOTAL, 'H1H')).hint.kind).toBe('unknown');
  expect(examine(pictured(1, 'H1H')).hint.kind).toBe('guess');
});
