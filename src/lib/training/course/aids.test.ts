import { expect, test } from 'vitest';
import { pictured } from '../../../../tests/support/brute-force.ts';
import { aidAt, newlyOverflagged } from './aids.ts';

test.each([
  ['F10', 'finished'],
  ['F1.', undefined],
  ['.10', undefined],
  ['F1F', 'overflagged'],
  ['F0F', undefined],
])('the middle of %s is %s', (row, aid) => expect(aidAt(pictured(1, row), 1)).toBe(aid));

test('a number is warned of once, when it gets a flag too many', () => {
  const [right, over, later] = ['F1..', 'F1F.', 'F1FF'].map((row) => pictured(2, row));
  expect(newlyOverflagged(right, over)).toBe(1);
  expect(newlyOverflagged(over, later)).toBeUndefined();
});
