import { expect, onTestFinished, test, vi } from 'vitest';
import { difficultyOf } from './puzzles/difficulty.ts';
import { ratedPuzzle } from './puzzles/rated.ts';
import { seededRandom } from '#lib/core/random.ts';
import { entriesOf, parseTraining } from './log.ts';
import { chanceOfRight, ratingsOf, weakestTheme } from './rating.ts';
import { cardsOf, countsAsRepeat, dueCards } from './schedule.ts';
import { nextRated } from './series.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const NOON = new Date(2026, 5, 1, 12).getTime();

const adding =
  (log) =>
  (fact, date = log.length, id = `entry ${log.length}`) =>
    log.push({ version: 1, id, date, ...fact });
const ratingsIn = (log) => ratingsOf(entriesOf(log, 'answer'));

function simulated(strengthAt, count, mode = 'rated', log = []) {
  const random = seededRandom(`player ${strengthAt()}`);
  for (let done = 0; done < count; done++) {
    const request = nextRated(log, { mode }, 'first');
    const difficulty = difficultyOf(ratedPuzzle(request));
    const isRight = random(1000) < 1000 * chanceOfRight(strengthAt(request.theme), difficulty);
    adding(log)({ kind: 'answer', theme: request.theme, difficulty, isRight, time: 3000 });
  }
  return log;
}

test('players settle at ratings in the order of their strength, and near it', () => {
  const strengths = [500, 900, 1300, 1700];
  const ratings = strengths.map((strength) => ratingsIn(simulated(() => strength, 100)).rating);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  for (const [index, rating] of ratings.entries())
    expect(Math.abs(rating - strengths[index])).toBeLessThan(150);
});

test('a weak theme is found, and practice dwells on it', () => {
  const strengthAt = (theme) => (theme === '1-2' ? 450 : 1000);
  const log = simulated(strengthAt, 80);
  expect(weakestTheme(ratingsIn(log))).toBe('1-2');
  const themes = simulated(strengthAt, 9, 'practise', log)
    .slice(-9)
    .map(({ theme }) => theme);
  expect(themes.filter((theme) => theme === '1-2').length).toBeGreaterThanOrEqual(6);
});

const MISTAKE = { cause: 'lost', theme: '1-2', puzzle: 'code' };

/** The days on which a daily player meets one mistake, answering as `results` says. */
function daysAsked(results) {
  const log = [];
  adding(log)({ kind: 'game', mistakes: [MISTAKE] }, NOON - HOUR);
  const days = [];
  for (let day = 0; day < 400; day++) {
    const now = NOON + day * DAY - (day % 2) * HOUR;
    for (const { id } of dueCards(cardsOf(log, []), log, now)) {
      adding(log)({ kind: 'repeat', card: id, ...results(days.length) }, now);
      days.push(day);
      expect(dueCards(cardsOf(log, []), log, now + HOUR)).toEqual([]);
    }
  }
  return days;
}

test('a missed position returns the next day, then further apart, until it is quick', () => {
  const [missed, slow, quick] = [
    { isRight: false, time: 2000 },
    { isRight: true, time: 20_000 },
    { isRight: true, time: 2000 },
  ];
  const days = daysAsked((asked) => (asked === 0 ? missed : quick));
  expect([days.length, ...days.slice(0, 2)]).toEqual([4, 0, 1]);
  expect(days[3] - days[2]).toBeGreaterThan(days[2] - days[1]);
  expect(daysAsked(() => slow).length).toBeGreaterThan(6);
});

/** The card after answers on these days and hours, counted from June. They are right unless marked. */
function cardAfter(times, ...more) {
  const log = [];
  adding(log)({ kind: 'game', mistakes: [MISTAKE] });
  for (const [day, hour, isRight = true] of [...times, ...more]) {
    const now = new Date(2026, 5, day, hour).getTime();
    const [card] = cardsOf(log, []);
    if (countsAsRepeat(card, isRight, now))
      adding(log)({ kind: 'repeat', card: card.id, isRight, time: 1 }, now);
  }
  return cardsOf(log, [])[0];
}

test.each(['Asia/Shanghai', 'America/Los_Angeles'])(
  'in %s the hour changes no interval',
  (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(vi.unstubAllEnvs);
    expect(new Date().getTimezoneOffset()).not.toBe(0);
    const dueAfter = (first, second) =>
      cardAfter([
        [1, first],
        [9, second],
      ]).due;
    expect([dueAfter(21, 7), dueAfter(7, 21)]).toEqual([dueAfter(12, 12), dueAfter(12, 12)]);
  },
);

test('a known position that is missed comes back', () => {
  const quick = [1, 10, 100].map((day) => [day, 12]);
  expect(cardAfter(quick, [101, 12]).due).toBe(Infinity);
  expect(cardAfter(quick, [101, 12, false]).due).toBeLessThan(+new Date(2026, 5, 115));
});

test('ten new mistakes a day are enough, and an import counts once it is claimed', () => {
  const log = [];
  for (let game = 0; game < 15; game++)
    adding(log)({ kind: 'game', player: 'Ann', mistakes: [MISTAKE] });
  const due = (now) => dueCards(cardsOf(log, ['Ann']), log, now);
  expect([cardsOf(log, []).length, due(NOON).length, due(NOON)[0].game]).toEqual([
    0,
    10,
    'entry 14',
  ]);
  for (const { id } of due(NOON))
    adding(log)({ kind: 'repeat', card: id, isRight: true, time: 1 }, NOON);
  expect([due(NOON).length, due(NOON + DAY).length]).toEqual([0, 5]);
});

test('two logs merge to the same in either order, and what cannot be read is passed over', () => {
  const log = simulated(() => 1000, 12);
  const [here, there] = [log.slice(0, 8), log.slice(5)];
  const odd = [
    { ...log[0], id: 'newer', version: 2 },
    { ...log[0], id: 'bad', theme: '?' },
  ];
  expect([parseTraining([...here, ...odd, ...there]), parseTraining([...there, ...here])]).toEqual([
    log,
    log,
  ]);
});
