import { expect, test } from 'vitest';
import { COVERED, FLAG } from '#lib/core/cell.ts';
import { FINISHED } from '../../art/sprites.ts';
import { spriteOf } from './painter.ts';

test.each([
  [[FLAG, 1, 0], true, FINISHED + 1],
  [[FLAG, 2, FLAG], true, FINISHED + 2],
  [[FLAG, 1, 0], false, 1],
  [[FLAG, 1, COVERED], true, 1],
  [[COVERED, 1, 0], true, 1],
  [[FLAG, 1, FLAG], true, 1],
  [[1, 0, 1], true, 0],
])('the middle of %j, dimming %s, is sprite %i', (cells, dimsFinished, sprite) => {
  const view = { board: { width: 3, height: 1 } };
  expect(spriteOf({ view, cells, palette: { dimsFinished } }, 1)).toBe(sprite);
});
