import { expect, test } from 'vitest';
import { STEPS } from './course/steps.ts';
import { ratingsOf } from './rating.ts';
import { recommend } from './recommend.ts';

const NOW = new Date(2026, 5, 2, 9).getTime();
const [step] = STEPS;
const repeat = (hoursAgo) => ({ kind: 'repeat', date: NOW - hoursAgo * 3_600_000 });
const answers = (theme, isRight, length = 5) =>
  Array(length).fill({ kind: 'answer', theme, isRight, difficulty: 800, time: 1000 });

test('a newcomer starts on the course, even with mistakes waiting', () => {
  const log = [{ kind: 'game' }];
  expect(recommend({ log, due: 2, step }, NOW)).toEqual({ kind: 'course', step });
  expect(recommend({ log, due: 2 }, NOW)).toEqual({ kind: 'mistakes', count: 2 });
});

test('mistakes come before the course, once a day', () => {
  expect(recommend({ log: [repeat(10)], due: 1, step }, NOW).kind).toBe('mistakes');
  expect(recommend({ log: [repeat(8)], due: 1, step }, NOW).kind).toBe('course');
});

test('past the course it is the weakest theme, or puzzles that find it', () => {
  const log = [...answers('1-1', true), ...answers('pair', false)];
  expect(recommend({ log, due: 0 }, NOW)).toEqual({ kind: 'theme', theme: 'pair' });
  expect(recommend({ log: log.slice(0, 4), due: 0 }, NOW)).toEqual({ kind: 'rated' });
});

test('mastery is the right answers among a theme’s latest ten', () => {
  const masteryOf = (log) => ratingsOf(log).strengths.find(({ theme }) => theme === '1-2').mastery;
  expect(masteryOf(answers('1-1', true))).toBe(0);
  expect(masteryOf(answers('1-2', true, 2))).toBe(0.2);
  expect(masteryOf([...answers('1-2', true, 20), ...answers('1-2', false, 3)])).toBe(0.7);
});

test('what the games show comes before all else, and a goal is no practice', () => {
  expect(recommend({ log: [], due: 2, step }, NOW, true)).toEqual({ kind: 'advice' });
  expect(recommend({ log: [{ kind: 'goal' }], due: 2, step }, NOW).kind).toBe('course');
});
