import { expect, test } from 'vitest';
import { parseDay } from './daily-link.ts';

const today = '2027-03-01';

test.each(['2026-12-25', '2026-12-25.', '2026-12-25，快来', ' 2026-12-25)'])(
  '%s is a day',
  (text) => {
    expect(parseDay(text, today)).toEqual({ day: '2026-12-25' });
  },
);

test.each([
  [null, undefined],
  [today, undefined],
  ['', 'notADay'],
  ['yesterday', 'notADay'],
  ['2027-02-29', 'notADay'],
  ['2026-13-01', 'notADay'],
  ['2026-12-2', 'notADay'],
  ['2026-12-255', 'notADay'],
  ['2027-03-02', 'toCome'],
  ['2025-12-31', 'tooEarly'],
])('%s shows today, with the fault %s', (text, fault) => {
  expect(parseDay(text, today)).toEqual({ day: today, fault });
});
