import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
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

const data = Buffer.from(Array.from({ length: 32 * 32 * 4 }, (_, at) => (at * at) % 251));
const pixels = { width: 32, height: 32, data };
const photo = jpeg.encode(pixels, 90).data;
const thumbnail = Buffer.from([0xff, 0xe2, 0, 8, 0xff, 0xd8, 0xff, 0xda, 0xff, 0xd9]);

describe.each([
  ['a PNG', PNG.sync.write(Object.assign(new PNG(pixels), { data }))],
  ['a JPEG', photo],
  ['a JPEG with a thumbnail', Buffer.concat([photo.subarray(0, 2), thumbnail, photo.subarray(2)])],
])('%s', (_, file) => {
  test('loses what follows its end, whatever marks that holds', () => {
    const video = Buffer.from('ftypmp42\xff\xd9IEND\xff\xda', 'latin1');
    expect(Buffer.from(checkPicture(Buffer.concat([file, video])))).toEqual(file);
  });

  test.each([1, 100])('is cut off without its last %i bytes', (count) => {
    expect(() => checkPicture(file.subarray(0, -count))).toThrow(
      expect.objectContaining({ problem: { code: 'cutOff' } }),
    );
  });
});
