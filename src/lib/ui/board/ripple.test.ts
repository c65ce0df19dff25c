import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Ripple } from './ripple.ts';

let ripple, drawn, waiting;

beforeEach(() => {
  [drawn, waiting] = [[], []];
  vi.spyOn(performance, 'now').mockReturnValue(0);
  vi.stubGlobal('requestAnimationFrame', (step) => waiting.push(step));
  ripple = new Ripple((cell, grown) => drawn.push([cell, grown]));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function frame(now) {
  for (const step of waiting.splice(0)) step(now);
  return drawn.splice(0);
}

test('near cells grow first, all end at full size, and then no frame is asked for', () => {
  ripple.add(1, 0);
  ripple.add(2, 900);
  expect(waiting).toHaveLength(1);
  expect(frame(55)).toEqual([[1, 0.5]]);
  expect(frame(150)).toEqual([[1, 1]]);
  expect(frame(310)).toEqual([[2, 1]]);
  expect(waiting).toHaveLength(0);
});

test('an input in every frame holds the ripple up in every other one only', () => {
  ripple.add(1, 0);
  const draws = [10, 20, 30, 40].map((now) => {
    ripple.giveWay();
    return frame(now).length;
  });
  expect(draws).toEqual([0, 1, 0, 1]);
});
