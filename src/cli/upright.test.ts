import { expect, test } from 'vitest';
import { upright } from './upright.ts';

const pixelsOf = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  data: Uint8Array.from([...rows.join('')].flatMap((digit) => Array(4).fill(Number(digit)))),
});

const noteOf = (orientation) =>
  Buffer.from(`004d4d002a0000000800010112000300000001000${orientation}000000000000`, 'hex');

test.each([
  [1, ['123', '456']],
  [2, ['321', '654']],
  [3, ['654', '321']],
  [4, ['456', '123']],
  [5, ['14', '25', '36']],
  [6, ['36', '25', '14']],
  [7, ['63', '52', '41']],
  [8, ['41', '52', '63']],
])('orientation %i is turned upright', (orientation, rows) => {
  const photo = { ...pixelsOf(rows), exifBuffer: noteOf(orientation) };
  expect(upright(photo)).toMatchObject(pixelsOf(['123', '456']));
});

test('a damaged note leaves the picture as it is', () => {
  const photo = { ...pixelsOf(['12']), exifBuffer: Buffer.from('nonsense') };
  expect(upright(photo)).toBe(photo);
});
