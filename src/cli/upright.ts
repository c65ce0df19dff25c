// A camera stores its pixels as the sensor had them, and notes how to turn them. Browsers do so.
import readExif from 'exif-reader';
import type { Pixels } from '#lib/vision/types.ts';

interface Photo extends Pixels {
  /** As jpeg-js gives it, with one byte of padding in front. */
  readonly exifBuffer?: Uint8Array;
}

function orientationOf({ exifBuffer }: Photo): number {
  try {
    return (exifBuffer && readExif(Buffer.from(exifBuffer.subarray(1))).Image?.Orientation) ?? 1;
  } catch {
    // A damaged note does not spoil the pixels.
    return 1;
  }
}

export function upright(photo: Photo): Pixels {
  const orientation = orientationOf(photo);
  const swapsSides = [5, 6, 7, 8].includes(orientation);
  const flipsColumns = [2, 3, 7, 8].includes(orientation);
  const flipsRows = [3, 4, 6, 7].includes(orientation);
  if (!swapsSides && !flipsColumns && !flipsRows) return photo;
  const [width, height] = swapsSides ? [photo.height, photo.width] : [photo.width, photo.height];
  const data = new Uint8Array(photo.data.length);
  for (let row = 0, from = 0; row < photo.height; row++) {
    const y = flipsRows ? photo.height - 1 - row : row;
    for (let column = 0; column < photo.width; column++) {
      const x = flipsColumns ? photo.width - 1 - column : column;
      const to = 4 * (swapsSides ? x * width + y : y * width + x);
      for (let channel = 0; channel < 4; channel++) data[to + channel] = photo.data[from++];
    }
  }
  return { width, height, data };
}
