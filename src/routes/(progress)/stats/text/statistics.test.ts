import { expect, test } from 'vitest';
import { withArticle } from '#lib/text/numbers.ts';
import { statisticsText } from './statistics.ts';

test('the trend speaks of a median only where there are several wins', () => {
  const { en, zh } = statisticsText;
  expect(en.trendSummary(1, '9.00', '8.00')).toBe(
    'Your first win took 9.00 s, and your latest 8.00 s.',
  );
  expect(zh.trendSummary(1, '9.00', '8.00')).not.toContain('中位数');
  expect(en.trendSummary(5, '9.00', '8.00')).toContain('first 5 wins took a median of 9.00 s');
});

test('a chance takes the article of its sound', () =>
  expect(['8%', '11%', '18%', '1%', '12%', '83%', '<1%'].map(withArticle).join()).toBe(
    'an 8%,an 11%,an 18%,a 1%,a 12%,an 83%,a <1%',
  ));
