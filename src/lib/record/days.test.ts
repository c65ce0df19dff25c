import { expect, test } from 'vitest';
import { dailyOrigin, originAt } from './days.ts';

const day = '2026-12-31';

test.each([
  ['2026-12-31T00:00', '2026-12-31T23:59', undefined],
  ['2026-12-31T23:59', '2027-01-01T00:59', undefined],
  ['2026-12-31T23:59', '2027-01-01T01:00', true],
  ['2027-01-01T00:00', '2027-01-01T00:01', true],
])('a try from %s to %s is late: %s', (begun, ended, isLate) => {
  const origin = originAt(dailyOrigin(day, Date.parse(begun)), Date.parse(ended));
  expect(origin).toEqual({ kind: 'daily', day, isLate });
});
