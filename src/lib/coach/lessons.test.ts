import { expect, test } from 'vitest';
import { Audit } from '../../../tests/support/explanations.ts';
import { MINE } from '#lib/core/cell.ts';
import { afterMove } from '#lib/core/board.ts';
import { makeRules } from '#lib/core/rules.ts';
import { proveSafe } from '#lib/solver/proofs.ts';
import { praiseOfGuess } from '#lib/text/coach/puzzles.ts';
import { LESSONS } from './lesson-names.ts';
import { lessonPuzzle } from './lessons.ts';

const NEEDS = {
  flags: 'single',
  chords: 'single',
  three: 'set',
  counting: 'count',
  guessing: undefined,
};

test.each(LESSONS)('%s has varied positions that need its idea, with right answers', (lesson) => {
  const exercises = ['a', 'b', 'c'].map((seed) => lessonPuzzle({ lesson, seed }));
  expect(new Set(exercises.map(({ board }) => String(board.cells))).size).toBe(3);
  const audit = new Audit();
  for (const exercise of exercises) audit.puzzle(exercise);
  expect([audit.faults, audit.confirmed]).toEqual([[], 3]);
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

test('only the lowest risk is praised as the lowest', () => {
  expect(praiseOfGuess(0.2, 0.2, 'en')).toContain('20% risk is as low as it gets');
  expect(praiseOfGuess(0.21, 0.2, 'en')).toContain('21% risk is close to the lowest here, 20%');
  expect(praiseOfGuess(0.21, 0.2, 'zh')).toMatch(/21%.*接近.*20%/);
});
