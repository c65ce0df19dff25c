import { expect, test } from 'vitest';
import { Audit } from '../../../../tests/support/explanations.ts';
import { MINE } from '#lib/core/cell.ts';
import { afterMove } from '#lib/core/board.ts';
import { makeRules } from '#lib/core/rules.ts';
import { proveSafe } from '#lib/solver/proofs.ts';
import { praiseOfGuess } from '#lib/text/coach/puzzles.ts';
import { LESSONS } from './steps.ts';
import { lessonPuzzle } from './lessons.ts';

const NEEDS = {
  flags: 'single',
  chords: 'single',
  three: 'set',
  counting: 'count',
  guessing: undefined,
};

test.each(LESSONS)('%s has varied positions that need its idea, with right answers', (lesson) => {
  const exercises = [...'abcdefgh'].map((seed, answered) =>
    lessonPuzzle({ lesson, answered, seed }),
  );
  expect(new Set(exercises.map(({ board }) => String(board.cells))).size).toBe(8);
  expect(new Set(exercises.map(({ board }) => board.cells.length)).size).toBe(4);
  const audit = new Audit();
  for (const exercise of exercises) audit.puzzle(exercise);
  expect([audit.faults, audit.confirmed]).toEqual([[], 8]);
  for (const { board, type, answers, solution } of exercises) {
    expect(answers.length).toBeGreaterThan(0);
    if (lesson !== 'numbers')
      expect([...proveSafe(board, 0)][0]?.grade).toBe(lesson in NEEDS ? NEEDS[lesson] : 'pair');
    if (lesson.startsWith('1-'))
      expect(solution.reasons).toMatchObject([{ pattern: { name: lesson, isReduced: false } }]);
    for (const cell of lesson === 'guessing' ? [] : answers) {
      expect(afterMove(board, { type, cell }, makeRules('classic')).exploded).toBe(false);
      expect(board.layout[cell] === MINE).toBe(type === 'flag');
    }
  }
});

test('the first lesson starts with one covered cell, and goes on to read a 2 and a 3', () => {
  const [first, , third, fourth] = [0, 1, 2, 3].map((answered) =>
    lessonPuzzle({ lesson: 'numbers', answered, seed: 'a' }),
  );
  expect([first.board.cells.length, first.board.safeLeft, first.answers.length]).toEqual([9, 0, 1]);
  expect([third, fourth].map(({ solution }) => solution.reasons[0].clues[0].number)).toEqual([
    2, 3,
  ]);
});

test('only the lowest risk is praised as the lowest', () => {
  expect(praiseOfGuess(0.2, 0.2, 'en')).toContain('20% risk is as low as it gets');
  expect(praiseOfGuess(0.21, 0.2, 'en')).toContain('21% risk is close to the lowest here, 20%');
  expect(praiseOfGuess(0.21, 0.2, 'zh')).toMatch(/21%.*接近.*20%/);
});
