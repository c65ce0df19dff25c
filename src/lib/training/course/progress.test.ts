import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeSettings, parseSettings } from '#lib/formats/settings.ts';
import { parseTraining } from '../log.ts';
import { STEPS, LESSONS } from './steps.ts';
import {
  ANSWERS_TO_LEARN,
  answersForTicks,
  isSkippedTo,
  nextStep,
  stepAfter,
  winCounts,
} from './progress.ts';

const answers = (lesson, count = ANSWERS_TO_LEARN) => Array(count).fill({ kind: 'lesson', lesson });
const won = (board) => [{ kind: 'board', board }];

test('a lesson is learnt after several unaided answers, or by a tick from before', () => {
  expect(nextStep(answers('numbers', ANSWERS_TO_LEARN - 1))?.name).toBe('numbers');
  expect(nextStep(answers('numbers'))?.name).toBe('flags');
  expect(nextStep(answersForTicks(['numbers']))?.name).toBe('flags');
  expect(nextStep(answersForTicks(LESSONS))).toEqual({ kind: 'board', name: 'first' });
});

test('doing each next step goes through the whole course, and ends it', () => {
  const log = [];
  for (const step of STEPS) {
    expect(nextStep(log)).toEqual(step);
    log.push(...(step.kind === 'lesson' ? answers(step.name) : won(step.name)));
  }
  expect(nextStep(log)).toBeUndefined();
});

test('a board won further on moves the next step, and a lesson does not', () => {
  expect(nextStep(won('walls'))?.name).toBe('hidden');
  expect(nextStep([], 'intermediate')?.name).toBe('three');
  expect(nextStep(won('expert'))).toBeUndefined();
  expect(nextStep([...answers('1-2'), ...won('unknown')])?.name).toBe('numbers');
});

test('a step leads past those that are done', () => {
  expect(stepAfter([...won('first'), ...answers('flags')], STEPS[0])?.name).toBe('chords');
  expect(stepAfter([], STEPS.at(-1))).toBeUndefined();
});

test('only the last board must be won without hints', () => {
  const hinted = [{ type: 'hint', time: 0 }];
  expect(winCounts('large', hinted)).toBe(true);
  expect([winCounts('expert', hinted), winCounts('expert', [])]).toEqual([false, true]);
});

test('the ticks of old settings and of an old backup become stored answers, each once', () => {
  const here = parseSettings(JSON.parse(readFileSync('tests/frozen/v1/settings.json', 'utf8')));
  const merged = mergeSettings(here, parseSettings({ lessonsDone: ['flags', 'numbers', 'gone'] }));
  const log = parseTraining([here, merged].flatMap((each) => answersForTicks(each.lessonsDone)));
  expect(log.map(({ lesson }) => lesson)).toEqual(
    [...answers('flags'), ...answers('numbers')].map(({ lesson }) => lesson),
  );
});

test('a step that a win outside the course led to is known as such', () => {
  expect(isSkippedTo([], nextStep([], 'intermediate'))).toBe(true);
  expect(isSkippedTo([], nextStep([]))).toBe(false);
});
