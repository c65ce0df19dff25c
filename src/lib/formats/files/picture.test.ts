import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { verdictOf } from '../../../../tests/support/refusal.ts';
import { checkPicture } from './picture.ts';

test.each([
  [1, 39_000_000, 'pictureTooLong'],
  [39_000_000, 1, 'pictureTooLong'],
  [1080, 20_000, 'accepted'],
])('a picture that states %ix%i is judged before it is decoded', async (width, height, verdict) => {
  const png = PNG.sync.write(new PNG({ width: 1, height: 1 }));
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  expect(await verdictOf(() => checkPicture(png))).toBe(verdict);
});
