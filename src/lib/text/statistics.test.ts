import { expect, test } from 'vitest';
import { statisticsText } from './statistics.ts';

test('the trend speaks of a median only where there are several wins', () => {
  const { en, zh } = statisticsText;
  expect(en.trendSummary(1, '9.00', '8.00')).toBe(
    'Your first win took 9.00 s, and your latest 8.00 s.',
  );
  expect(zh.trendSummary(1, '9.00', '8.00')).not.toContain('中位数');
  expect(en.trendSummary(5, '9.00', '8.00')).toContain('first 5 wins took a median of 9.00 s');
});
