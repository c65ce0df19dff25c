import { expect, test } from 'vitest';
import { STEPS, LESSONS } from './steps.ts';
import { ANSWERS_TO_LEARN, nextStepOf, stepAfter, winCounts } from './progress.ts';

const answers = (lesson, count = ANSWERS_TO_LEARN) => Array(count).fill({ kind: 'lesson', lesson });
const won = (board) => [{ kind: 'board', board }];

test('a lesson is learnt after several unaided answers, or by a tick from before', () => {
  expect(nextStepOf(answers('numbers', ANSWERS_TO_LEARN - 1), [])?.name).toBe('numbers');
  expect(nextStepOf(answers('numbers'), [])?.name).toBe('flags');
  expect(nextStepOf([], ['numbers'])?.name).toBe('flags');
  expect(nextStepOf([], LESSONS)).toEqual({ kind: 'board', name: 'first' });
});

test('doing each next step goes through the whole course, and ends it', () => {
  const log = [];
  for (const step of STEPS) {
    expect(nextStepOf(log, [])).toEqual(step);
    log.push(...(step.kind === 'lesson' ? answers(step.name) : won(step.name)));
  }
  expect(nextStepOf(log, [])).toBeUndefined();
});

test('a board won further on moves the next step, and a lesson does not', () => {
  expect(nextStepOf(won('walls'), [])?.name).toBe('hidden');
  expect(nextStepOf(won('expert'), [])).toBeUndefined();
  expect(nextStepOf([...answers('1-2'), ...won('unknown')], [])?.name).toBe('numbers');
});

test('a step leads past those that are done', () => {
  expect(stepAfter(won('first'), ['flags'], STEPS[0])?.name).toBe('chords');
  expect(stepAfter([], [], STEPS.at(-1))).toBeUndefined();
});

test('only the last board must be won without hints', () => {
  const hinted = [{ type: 'hint', time: 0 }];
  expect(winCounts('large', hinted)).toBe(true);
  expect([winCounts('expert', hinted), winCounts('expert', [])]).toEqual([false, true]);
});
