import { afterEach, expect, test, vi } from 'vitest';
import { rehearse } from './rehearsal.ts';

afterEach(() => vi.useRealTimers());

test('the rehearsal makes every kind of move, and leaves no timer running', () => {
  vi.useFakeTimers();
  const { log } = rehearse();
  expect(new Set(log.map(({ type }) => type))).toEqual(new Set(['reveal', 'flag', 'chord']));
  expect(vi.getTimerCount()).toBe(0);
});
