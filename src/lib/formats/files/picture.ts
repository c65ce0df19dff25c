// What can be told of a picture before it is decoded.
import { imageDimensionsFromData } from 'image-dimensions';
import { refuse } from '#lib/core/problem.ts';
import { MEGABYTE } from '../envelope.ts';

/** An 8K desktop has 33 million pixels. */
export const MOST_PICTURE_PIXELS = 40_000_000;
/** Decoders spend memory on each row, however short it is. */
const LONGEST_SIDE = 32_000;
export const MOST_PICTURE_BYTES = 32 * MEGABYTE;

/** With more doubtful cells than this, a reading is too unsure to advise on. */
export const MOST_DOUBTS = 5;

const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  other: /^(GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(avif|heic|mif1))/s,
};

export type PictureKind = keyof typeof SIGNATURES;

export function pictureKindOf(bytes: Uint8Array): PictureKind | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return (Object.keys(SIGNATURES) as PictureKind[]).find((kind) => SIGNATURES[kind].test(start));
}

const lastIndexOf = (bytes: Uint8Array, mark: readonly number[]): number =>
  bytes.findLastIndex(
    (first, at) => first === mark[0] && mark.every((byte, i) => bytes[at + i] === byte),
  );

const PNG_END = [0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];
const [JPEG_SCAN, JPEG_END] = [
  [0xff, 0xda],
  [0xff, 0xd9],
];

/** Browsers show what there is of a picture that is cut off, which would read as a smaller board. */
function isWhole(bytes: Uint8Array): boolean {
  const kind = pictureKindOf(bytes);
  if (kind === 'png') return lastIndexOf(bytes, PNG_END) >= 0;
  return kind !== 'jpeg' || lastIndexOf(bytes, JPEG_END) > lastIndexOf(bytes, JPEG_SCAN);
}

export function checkPictureBytes(size: number): void {
  if (size > MOST_PICTURE_BYTES)
    refuse({ code: 'fileTooLarge', megabytes: MOST_PICTURE_BYTES / MEGABYTE });
}

export function checkPicture(bytes: Uint8Array): void {
  checkPictureBytes(bytes.length);
  const size = imageDimensionsFromData(bytes);
  if (size && size.width * size.height > MOST_PICTURE_PIXELS)
    refuse({
      code: 'tooManyPixels',
      width: size.width,
      height: size.height,
      most: MOST_PICTURE_PIXELS,
    });
  if (size && Math.max(size.width, size.height) > LONGEST_SIDE)
    refuse({ code: 'pictureTooLong', width: size.width, height: size.height, most: LONGEST_SIDE });
  if (!isWhole(bytes)) refuse({ code: 'cutOff' });
  if (!size) refuse({ code: 'badPicture' });
}
