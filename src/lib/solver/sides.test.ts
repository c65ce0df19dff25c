import fc from 'fast-check';
import { expect, test } from 'vitest';
import { around, pictured } from '../../../tests/support/brute-force.ts';
import { sweep } from '../../../tests/support/sweep.ts';
import { examine } from '#lib/coach/examine.ts';
import { COVERED, FLAG } from '#lib/core/cell.ts';
import { SIDES } from '#lib/core/sides.ts';
import { certainCells, certainInPart, NO_TOTAL, workedOn } from './no-total.ts';
import { sidesToClose, sidesToOpen } from './sides.ts';

const SIZE = { width: 9, height: 8 };
const span = (most) =>
  fc.tuple(fc.nat(most - 1), fc.nat(most - 1)).map((ends) => ends.sort((a, b) => a - b));

/** `*` is a mine, `o` an open cell, and a flag may be right (`F`) or wrong (`f`). */
const anyWindow = fc
  .record({
    kinds: fc.array(fc.constantFrom(...'***F...foooooooooooo'), { minLength: 72, maxLength: 72 }),
    across: span(SIZE.width),
    down: span(SIZE.height),
    // A side where the board does end may be left open too.
    unsure: fc.subarray([...SIDES]),
  })
  .map(({ kinds, across: [left, right], down: [top, bottom], unsure }) => {
    const isMine = (cell) => '*F'.includes(kinds[cell]);
    const cells = Uint8Array.from(kinds, (kind, cell) =>
      kind === 'o' ? around(SIZE, cell).filter(isMine).length : /f/i.test(kind) ? FLAG : COVERED,
    );
    const [width, height] = [right - left + 1, bottom - top + 1];
    const origins = Array.from(
      { length: width * height },
      (_, cell) => (top + Math.floor(cell / width)) * SIZE.width + left + (cell % width),
    );
    const isCut = [top > 0, right < SIZE.width - 1, bottom < SIZE.height - 1, left > 0];
    const openSides = SIDES.filter((side, at) => isCut[at] || unsure.includes(side));
    const part = { width, height, cells: Uint8Array.from(origins, (at) => cells[at]), openSides };
    return { whole: { ...SIZE, cells }, isMine, part, origins };
  });

test('no cell of a window is certain unless the whole proves it, and its move is in sight', () => {
  let certain = 0;
  fc.assert(
    fc.property(anyWindow, ({ whole, isMine, part, origins }) => {
      const [proved, { status, chances }] = [certainCells(whole).chances, certainInPart(part)];
      expect(status).toBe('partial');
      for (const [cell, chance] of chances.entries()) {
        if (Number.isNaN(chance)) continue;
        certain++;
        expect([proved[origins[cell]], Number(isMine(origins[cell]))]).toEqual([chance, chance]);
      }
      // A total, even a false one, counts for nothing.
      const stated = { ...part, mines: part.openSides.length > 0 ? 1 : NO_TOTAL };
      const { hint } = examine(stated);
      if (!chances.includes(0)) expect(hint.kind).toBe('unknown');
      else expect(chances[workedOn(stated).places.indexOf(hint.cell)]).toBe(0);
    }),
    { seed: 27, numRuns: sweep(400, 20_000) },
  );
  expect(certain).toBeGreaterThan(400);
});

const part = (openSides, ...rows) => ({ ...pictured(null, ...rows), openSides });

test('the fewest sides are named that would give a move as walls', () => {
  expect(sidesToClose(part(['top', 'left'], 'HHHH', '11HH'))).toEqual(['left']);
  expect(sidesToClose(part(['top', 'left'], '1H1H'))).toEqual(['top', 'left']);
  expect(sidesToClose(part(SIDES, 'HHH', 'H1H', 'HHH'))).toEqual([]);
});

test('a wall is blamed only where opening it helps', () => {
  expect(sidesToOpen(part([], 'H5H', 'H2H', 'HHH'))).toEqual(['top']);
  expect(sidesToOpen(part([], 'HHHH', 'H08H', 'HHHH'))).toEqual([]);
});
