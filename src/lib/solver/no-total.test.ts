import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard } from '../../../tests/support/games.ts';
import { COVERED, isOpen } from '#lib/core/cell.ts';
import { certainCells, NO_TOTAL } from './no-total.ts';
import { oddsOf } from './odds.ts';
import { proveCell } from './proofs.ts';

test('a cell is certain just where it is so under every total, and has a proof without one', () => {
  fc.assert(
    fc.property(anyBoard, fc.array(fc.boolean(), { minLength: 42 }), (board, opens) => {
      const cells = board.layout.map((under, cell) =>
        isOpen(under) && opens[cell] ? under : COVERED,
      );
      const possible = Array.from({ length: cells.length + 1 }, (_, mines) =>
        oddsOf({ ...board, cells, mines }),
      ).filter(({ status }) => status === 'exact');
      const { chances } = certainCells({ ...board, cells });
      for (const cell of cells.keys()) {
        const always = [0, 1].find((chance) =>
          possible.every((odds) => odds.chances[cell] === chance),
        );
        expect(chances[cell]).toBe(always ?? NaN);
        if (isOpen(cells[cell])) continue;
        const proof = proveCell({ ...board, cells, mines: NO_TOTAL }, cell);
        expect(proof && Number(proof.isMine)).toBe(always);
      }
    }),
  );
});

test('numbers that cannot all be true are impossible', () => {
  expect(certainCells({ width: 2, height: 1, cells: Uint8Array.of(2, COVERED) }).status).toBe(
    'impossible',
  );
});
