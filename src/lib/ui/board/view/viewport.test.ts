import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellUnder, layOut, screenPlaceOf, showing, zoomedBy } from './viewport.ts';

const sizeUpTo = (least, max) =>
  fc.record({ width: fc.integer({ min: least, max }), height: fc.integer({ min: least, max }) });

test('any cell can be brought into sight, and is then hit where it is drawn', () => {
  const ratios = fc.constantFrom(1, 1.25, 2, 2.625);
  const zooms = fc.constantFrom(1, 0.7, 2);
  fc.assert(
    fc.property(
      sizeUpTo(1, 120),
      sizeUpTo(300, 1300),
      ratios,
      zooms,
      fc.nat(),
      (board, room, ratio, zoom, pick) => {
        const cell = pick % (board.width * board.height);
        const view = showing(
          zoomedBy(
            layOut(board, room, { pixelRatio: ratio, isPortrait: room.height > room.width }),
            zoom,
          ),
          cell,
        );
        const { x, y } = screenPlaceOf(view, cell);
        const centre = { x: view.x + (x + 0.5) * view.side, y: view.y + (y + 0.5) * view.side };
        expect(cellUnder(view, centre)).toBe(cell);
        expect(view.side * ratio).toBeCloseTo(Math.round(view.side * ratio));
      },
    ),
    { numRuns: 1000 },
  );
});
