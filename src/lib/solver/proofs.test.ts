import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allLayouts,
  anyPosition,
  around,
  coveredCells,
  layoutsOf,
  pictured,
} from '../../../tests/support/brute-force.ts';
import { PROOF_GRADES } from '#lib/core/rules.ts';
import { proveCell, proveSafe } from './proofs.ts';

/** Whether the step's conclusions follow from these clues and its given cells alone. */
function follows(position, step, clues, known) {
  const isCount = step.grade === 'count';
  const cells = coveredCells(position).filter(
    (cell) => isCount || step.clues.some((clue) => around(position, clue).includes(cell)),
  );
  return layoutsOf(position, clues, cells, isCount ? position.mines : undefined)
    .filter((mines) => step.given.every((cell) => mines.has(cell) === known.get(cell)))
    .every(
      (mines) =>
        step.mines.every((cell) => mines.has(cell)) && !step.safe.some((cell) => mines.has(cell)),
    );
}

function check(position, proof) {
  const known = new Map();
  for (const step of proof.steps) {
    expect(step.given.filter((cell) => !known.has(cell))).toEqual([]);
    expect(follows(position, step, step.clues, known)).toBe(true);
    for (const dropped of step.clues) {
      expect(
        follows(
          position,
          step,
          step.clues.filter((clue) => clue !== dropped),
          known,
        ),
      ).toBe(false);
    }
    if (step.grade !== 'count')
      expect(Math.min(3, step.clues.length)).toBe(PROOF_GRADES.indexOf(step.grade) + 1);
    for (const cell of step.safe) known.set(cell, false);
    for (const cell of step.mines) known.set(cell, true);
  }
  expect(known.get(proof.cell)).toBe(proof.isMine);
}

test('exactly the certain cells have a proof, each step of which holds and needs all its numbers', () => {
  const grades = new Set();
  fc.assert(
    fc.property(anyPosition, (position) => {
      const layouts = allLayouts(position);
      const chances = new Map(
        coveredCells(position).map((cell) => [
          cell,
          layouts.filter((mines) => mines.has(cell)).length / layouts.length,
        ]),
      );
      for (const [cell, chance] of chances) {
        const proof = proveCell(position, cell);
        expect(proof?.isMine).toBe(chance === 0 ? false : chance === 1 ? true : undefined);
        if (proof) check(position, proof);
        grades.add(proof?.grade);
      }
      const proofs = [...proveSafe(position, 0)];
      expect(proofs.length > 0).toBe([...chances.values()].includes(0));
      for (const proof of proofs) check(position, proof);
    }),
    { numRuns: 250 },
  );
  expect([...grades]).toEqual(expect.arrayContaining(PROOF_GRADES));
});

test.each([
  ['single', pictured(2, '1.1...')],
  ['pair', pictured(3, '11..', '....')],
  ['count', pictured(1, '1...', '....')],
])('the simplest kind is taken: %s', (grade, position) => {
  expect([...proveSafe(position, 0)][0].grade).toBe(grade);
});
