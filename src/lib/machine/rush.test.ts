import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { RUSH_MS, rushMachine } from './rush.ts';

let rush, news;
const send = (...types) => types.forEach((type) => rush.send({ type }));
const facts = () => [rush.getSnapshot().value, rush.getSnapshot().context.score];

function answer(isRight, thinking = 1000) {
  vi.advanceTimersByTime(thinking);
  rush.send({ type: 'settled', isRight });
  vi.advanceTimersByTime(2000);
  send('posed');
}

beforeEach(() => {
  vi.useFakeTimers();
  [rush, news] = [createActor(rushMachine).start(), []];
  rush.on('*', ({ type }) => news.push(type));
  send('start', 'start', 'posed');
});
afterEach(() => vi.useRealTimers());

test('it gives three minutes of thinking, whatever passes between puzzles or while hidden', () => {
  answer(true, 60_000);
  send('hide');
  vi.advanceTimersByTime(RUSH_MS);
  send('resume', 'posed');
  vi.advanceTimersByTime(RUSH_MS - 60_001);
  expect(facts()).toEqual(['asking', 1]);
  vi.advanceTimersByTime(1);
  expect([facts(), news]).toEqual([
    ['over', 1],
    ['began', 'scored', 'wanted', 'began', 'ended'],
  ]);
});

test('the third miss ends it, and the next starts afresh', () => {
  for (const isRight of [false, true, false, false]) answer(isRight);
  expect(facts()).toEqual(['over', 1]);
  send('start');
  expect(rush.getSnapshot().context).toMatchObject({ score: 0, misses: 0, used: 0 });
});
