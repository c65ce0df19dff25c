import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carriedOver, intoPlaces, spotlit } from './framing.ts';
import { cellUnder, frameCentre, layOut, pannedBy, screenPlaceOf, zoomedBy } from './viewport.ts';

const sizeUpTo = (min, max) =>
  fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
const laidOut = (board, room, isPortrait = room.height > room.width) =>
  layOut(board, room, { pixelRatio: 2, isPortrait });

test('any cells can be shown whole together, and the chosen zoom then comes back', () => {
  fc.assert(
    fc.property(
      sizeUpTo(1, 100),
      sizeUpTo(200, 1000),
      fc.array(fc.nat(), { minLength: 1 }),
      (board, room, picks) => {
        const cells = picks.map((pick) => pick % (board.width * board.height));
        const fresh = laidOut(board, room);
        const zoomed = zoomedBy(fresh, 1.5);
        const view = spotlit(zoomed, cells, fresh.zoom);
        for (const cell of cells) {
          const { x, y } = screenPlaceOf(view, cell);
          const [left, top] = [view.x + x * view.side, view.y + y * view.side];
          expect(Math.min(left, top)).toBeGreaterThan(-1);
          expect(left + view.side).toBeLessThan(view.frame.width + 1);
          expect(top + view.side).toBeLessThan(view.frame.height + 1);
        }
        expect(spotlit(view, [cells[0]], fresh.zoom).side).toBeCloseTo(zoomed.side);
      },
    ),
    { numRuns: 500 },
  );
});

test('a rotation keeps the zoom and the cell in the middle', () => {
  const board = { width: 60, height: 40 };
  const upright = pannedBy(zoomedBy(laidOut(board, { width: 380, height: 600 }), 1.5), -333, -555);
  const onItsSide = carriedOver(laidOut(board, { width: 640, height: 330 }), upright);
  expect([upright.turned, onItsSide.turned, onItsSide.side]).toEqual([true, false, upright.side]);
  expect(cellUnder(onItsSide, frameCentre(onItsSide))).toBe(
    cellUnder(upright, frameCentre(upright)),
  );
});

test('a sheet that takes the foot of the room moves no cell of a board that pans', () => {
  const board = { width: 30, height: 16 };
  const before = pannedBy(laidOut(board, { width: 346, height: 420 }), 0, -100);
  const { x, y, side, turned } = before;
  expect(carriedOver(laidOut(board, { width: 346, height: 260 }, true), before)).toMatchObject({
    x,
    y,
    side,
    turned,
  });
});

test('far cells are shown place by place, each at a readable size, however far the player zoomed out', () => {
  fc.assert(
    fc.property(
      sizeUpTo(1, 100),
      sizeUpTo(200, 1000),
      fc.array(fc.nat(), { minLength: 1 }),
      (board, room, picks) => {
        const cells = picks.map((pick) => pick % (board.width * board.height));
        const fresh = laidOut(board, room);
        const places = intoPlaces(fresh, cells, fresh.zoom);
        expect(places.flat().sort()).toEqual(cells.toSorted());
        for (const place of places)
          expect(spotlit(zoomedBy(fresh, 0.01), place, fresh.zoom).side).toBeGreaterThanOrEqual(16);
      },
    ),
    { numRuns: 300 },
  );
});
