import { expect, test } from 'vitest';
import { clears, TAUGHT } from '../../../../tests/support/pupil.ts';
import { sweep } from '../../../../tests/support/sweep.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { LESSONS, BOARDS, STEPS } from './steps.ts';
import { courseSetup } from './boards.ts';

const SEEDS = Array.from({ length: sweep(4, 20) }, (_, index) => `seed ${index}`);

test.each(Object.entries(BOARDS))(
  'a board of the step %s needs its idea and nothing harder',
  (step, { idea, width, height, mines }) => {
    const setups = SEEDS.map((seed) => courseSetup({ step, seed }));
    expect(new Set(setups.map(({ layout }) => String(layout))).size).toBe(SEEDS.length);
    expect(courseSetup({ step, seed: SEEDS[0] })).toEqual(setups[0]);
    for (const setup of setups) {
      expect(setup).toMatchObject({ width, height, mines, origin: { kind: 'course', step } });
      expect([mineCellsOf(setup.layout).length, setup.layout[setup.start]]).toEqual([mines, 0]);
      expect(clears(setup, idea)).toBe(true);
      if (idea !== 'single') expect(clears(setup, TAUGHT[TAUGHT.indexOf(idea) - 1])).toBe(false);
    }
  },
  60_000,
);

test('every idea that a board may need has had its lesson, and the last board is Expert', () => {
  for (const [index, { kind, name }] of STEPS.entries()) {
    if (kind !== 'board') continue;
    const ideas = TAUGHT.slice(1, TAUGHT.indexOf(BOARDS[name].idea) + 1);
    const lessons = STEPS.slice(0, index).filter((step) => step.kind === 'lesson');
    expect(lessons.map((step) => step.name)).toEqual(
      expect.arrayContaining(['numbers', 'flags', ...ideas]),
    );
  }
  expect(BOARDS[STEPS.at(-1).name]).toMatchObject({ width: 30, height: 16, mines: 99 });
});

test('the course has every lesson and board once, and no two boards are alike', () => {
  const namesOf = (kind) => STEPS.filter((step) => step.kind === kind).map(({ name }) => name);
  expect([namesOf('lesson'), namesOf('board')]).toEqual([LESSONS, Object.keys(BOARDS)]);
  const specs = Object.values(BOARDS).map(({ width, height, mines }) => [width, height, mines]);
  expect(new Set(specs.map(String)).size).toBe(specs.length);
});
