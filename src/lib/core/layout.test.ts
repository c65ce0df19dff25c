import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard } from '../../../tests/support/games.ts';
import { layMines, makeMineText, mineCellsOf, parseMineText } from './layout.ts';
import { seededRandom } from './random.ts';

test.each([2, 7])('%i mines fall evenly on every cell but the kept one', (mines) => {
  const random = seededRandom('even');
  const hits = Array(9).fill(0);
  const deals = 8000;
  for (let i = 0; i < deals; i++) {
    const laid = mineCellsOf(layMines({ width: 3, height: 3, mines }, random, [4]));
    expect(laid).toHaveLength(mines);
    for (const cell of laid) hits[cell]++;
  }
  expect(hits.splice(4, 1)).toEqual([0]);
  for (const count of hits) expect(Math.abs(count / deals - mines / 8)).toBeLessThan(0.02);
});

test('a seed gives the same mines in every release', () => {
  const layout = layMines({ width: 10, height: 10, mines: 10 }, seededRandom('a'), [44]);
  expect(mineCellsOf(layout)).toEqual([1, 3, 6, 10, 16, 27, 53, 62, 73, 94]);
});

test('mine text round-trips', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      expect(parseMineText(board, makeMineText(board.layout))).toEqual(mineCellsOf(board.layout));
    }),
  );
});
