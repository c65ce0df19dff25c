import { expect, test } from 'vitest';
import { makeMineText } from '#lib/core/layout.ts';
import { dailyStreak } from '#lib/progress/daily.ts';
import { dailySetup } from './daily.ts';

// If this fails, a change to the dealer has changed the boards that everyone shares.
test('the boards of these dates never change', () => {
  const boards = ['2026-12-25', '2027-01-01', '2028-02-29'].map(dailySetup);
  expect(boards.map(({ start, layout }) => `${start} ${makeMineText(layout)}`))
    .toMatchInlineSnapshot(`
    [
      "43 02g40g01068020mgjh00k020201304100o402gm00400008g008g",
      "253 05250h220h00008o20j080g08400g02590050g1g021824000880",
      "159 g00010300300i110g0004g4425208110a8080422o20808640l00",
    ]
  `);
});

test('a streak runs across a year’s end, and waits for today', () => {
  const games = ['2026-12-29', '2026-12-31', '2027-01-01'].map((day) => ({ day, result: 'won' }));
  games.push({ day: '2026-12-30', result: 'lost' });
  expect(
    ['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => dailyStreak(games, today)),
  ).toEqual([2, 2, 0]);
});
