import { expect, test } from 'vitest';
import { Ripple } from './ripple.ts';

test('near cells grow first, all end at full size, and then none is left', () => {
  const ripple = new Ripple();
  function frame(now) {
    const drawn = [];
    ripple.step(now, (cell, grown) => drawn.push([cell, grown]));
    return drawn;
  }
  ripple.add(1, 0, 0);
  ripple.add(2, 900, 0);
  expect(frame(55)).toEqual([[1, 0.5]]);
  expect(frame(150)).toEqual([[1, 1]]);
  expect(frame(310)).toEqual([[2, 1]]);
  expect(ripple.cells.size).toBe(0);
});
