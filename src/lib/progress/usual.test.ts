import { expect, test } from 'vitest';
import { usualTime } from './usual.ts';

const win = (time, date, more) => ({
  id: `${date}`,
  date: date * 1e6,
  time,
  category: 'a',
  result: 'won',
  origin: 'random',
  hinted: false,
  ...more,
});
const game = { id: 'now', category: 'a' };

test('the usual time is the median of the last ten clean wins of the same kind', () => {
  const wins = Array.from({ length: 14 }, (_, index) => win(index < 4 ? 900 : index, index));
  const others = [{ id: 'now' }, { category: 'b' }, { hinted: true }, { result: 'lost' }];
  expect(usualTime([...wins, ...others.map((more) => win(1, 50, more))], game)).toBe(8.5);
  expect(usualTime(wins.slice(0, 2), game)).toBeUndefined();
});
