import { describe, expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { reviewedGame, several } from '../../../tests/support/reviewed.ts';
import { scriptedGame } from '../../../tests/support/scripted-player.ts';
import { insightOf } from '#lib/coach/insight.ts';
import { spentBy } from '#lib/coach/time-split.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { summarise } from '#lib/record/summary.ts';
import { adviceWords, gameGapLine } from '#lib/text/advice.ts';
import { advisedGap, reviewedGap } from './game-gap.ts';
import { adviceFor, compare, NORMS } from './gaps.ts';
import { costsIn, fitNorm, profileAt } from './norms.ts';

/** A win of 100 3BV by the norms' own player of this pace, with `extra` milliseconds. */
function typical(index, pace, extra = {}, game = {}, insight = {}) {
  const { costs } = profileAt(NORMS.expert, pace);
  const spent = spentBy((cause) => Math.round(costs[cause] * 100) + (extra[cause] ?? 0));
  return reviewedGame(index, spent, game, { hasPath: true, ...insight });
}

test.each([
  ['reading', 'single'],
  ['looking', 'looking'],
  ['pointer', 'pointer'],
  ['empty', 'empty'],
])('the cause on which faster players gain most is named: %s', (cause, focus) => {
  const advice = adviceFor(several(3, (index) => typical(index, 400, { [cause]: 6000 })));
  expect(advice).toMatchObject({ focus, comparison: { basis: 'faster', weakness: { cause } } });
  const { gaps, lead } = advice.comparison;
  expect(gaps.reduce((sum, { gap }) => sum + gap, 0)).toBeCloseTo(lead, -2);
  for (const language of ['en', 'zh']) expect(adviceWords(advice, language).why).toMatch(/\d\.\d/);
});

test('one game speaks of the standing advice, even where its own largest gap is another', () => {
  const advice = adviceFor(several(3, (index) => typical(index, 400, { looking: 6000 })));
  const game = typical(3, 300, { pointer: 9000 });
  expect(reviewedGap(game, undefined).focus).toBe('pointer');
  expect(reviewedGap(game, advice)).toEqual(advisedGap(game, advice));
  expect(gameGapLine(advisedGap(game, advice), 'en')).toBe(
    'Finding the next move took 2.5 s. That meets your aim of 5.1.',
  );
  expect(advisedGap(typical(3, 400, {}, {}, { hasPath: false }), advice)).toBeUndefined();
  expect(
    reviewedGap(typical(3, 400, {}, { result: 'lost' }, { loss: 'mistake' }), advice),
  ).toBeUndefined();
});

test('a slow pattern is timed for as often as the game had it', () => {
  const met = (count) => ({ readings: { '1-2': [count, count * 2000] } });
  const advice = adviceFor(
    several(3, (index) => typical(index, 400, { reading: 8000 }, {}, met(5))),
  );
  expect(gameGapLine(advisedGap(typical(3, 400, {}, {}, met(9)), advice), 'en')).toBe(
    'The 1-2 pattern ×9 took 18.0 s. Faster players need 4.0.',
  );
});

test('the first reading comes after three unaided wins', () => {
  const games = [typical(0, 400), typical(1, 400), typical(2, 400, {}, { hinted: true })];
  expect(adviceFor(games)).toEqual({ kind: 'early', missing: 1 });
});

test('two causes that trade places from game to game are too close to tell', () => {
  const games = several(4, (index) =>
    typical(index, 400, { [index % 2 ? 'looking' : 'empty']: 12_000 }),
  );
  const { weakness, rival } = compare(games);
  expect([weakness.cause, rival.cause].sort()).toEqual(['empty', 'looking']);
  expect(adviceWords(adviceFor(games), 'en').more).toContain('may cost as much');
});

test.each([
  ['otherBoard', 400, { width: 10, height: 10, mines: 10 }, {}],
  ['otherBoard', 400, { ruleSet: 'tuanzi' }, {}],
  ['noPath', 400, {}, { hasPath: false }],
  ['tooFast', 180, {}, {}],
])(
  'where the norms do not apply (%s), the player’s better games stand in',
  (basis, pace, game, insight) => {
    const games = several(6, (index) =>
      typical(index, pace, { looking: index < 2 ? 0 : 1500 }, game, insight),
    );
    expect(compare(games)).toMatchObject({ basis, weakness: { cause: 'looking', gap: 1000 } });
  },
);

test('a player slower than the norms is compared with their slowest, and no line is followed further', () => {
  const { lead } = compare(several(3, (index) => typical(index, 400, { looking: 100_000 })));
  expect(lead).toBeCloseTo(140_000 - NORMS.expert.paces[1] * 100, -3);
});

test('one who mostly loses hears why first, unless it is luck and there are wins to speak of', () => {
  const lost = (loss) =>
    several(4, (index) => typical(index, 400, {}, { result: 'lost' }, { loss }));
  const wins = several(3, (index) => typical(index, 400));
  expect(adviceFor([...wins, ...lost('needless')])).toEqual({
    kind: 'losses',
    reason: 'needless',
    count: 4,
    losses: 4,
  });
  expect(adviceFor(lost('forced'))).toMatchObject({ reason: 'forced' });
  expect(adviceFor([...wins, ...lost('forced')]).kind).toBe('speed');
});

test('a flag that no chord used is a wasted click', () => {
  const wasted = (last) => {
    const record = recordOf(
      playGame({ ...drawn('.*', '..'), start: 0 }, [['reveal', 0], ['flag', 1], ...last]),
    );
    const insight = insightOf(record);
    return [insight.idleFlags.count, costsIn({ insight }).empty > 0];
  };
  expect(wasted([['chord', 0]])).toEqual([0, false]);
  expect(
    wasted([
      ['reveal', 2],
      ['reveal', 3],
    ])[0],
  ).toBe(1);
});

test('fitting recovers the lines that players were made from', () => {
  const norm = fitNorm(
    several(8, (player) => several(3, (index) => typical(index, 300 + player * 30))),
  );
  expect(profileAt(norm, 400).costs.reading).toBeCloseTo(
    profileAt(NORMS.expert, 400).costs.reading,
    0,
  );
  expect(fitNorm([[typical(0, 400)]])).toBeUndefined();
});

describe('scripted players', () => {
  const played = (weakness) =>
    ['a', 'b', 'c', 'd'].map((seed) => {
      const { record } = scriptedGame(seed, weakness, { deft: true });
      return { game: summarise(record), insight: insightOf(record) };
    });

  test.each([
    ['1-2', 'reading'],
    ['pointer', 'pointer'],
    ['empty', 'empty'],
    ['looking', 'looking'],
  ])('a planted weakness is named, and shrinks once it is removed: %s', (weakness, cause) => {
    const [before, after] = [played(weakness), played()];
    expect(adviceFor(before).focus).toBe(weakness);
    const own = (games) => compare(games).gaps.find((gap) => gap.cause === cause).own;
    expect(own(after)).toBeLessThan(own(before) - 2000);
  });
});

test('advice that names a pattern gives its own part beside the whole gap in reading', () => {
  const pattern = { reading: '1-1', own: 900, other: 800, gap: 700 };
  const weakness = { cause: 'reading', gap: 5100 };
  const comparison = { basis: 'faster', lead: 11_000, weakness, pattern };
  expect(adviceWords({ kind: 'speed', focus: '1-1', comparison }, 'en').why).toBe(
    'Players 11 s faster gain 5.1 s a game on reading. This is your costliest pattern to read: 0.7 s extra a game.',
  );
});
