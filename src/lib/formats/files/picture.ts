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

const PNG_END = 0x49454e44;
const JPEG_END = 0xd9;

/** After the signature come chunks: a length, a type, the data and a checksum. */
function pngEnd(view: DataView): number | undefined {
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at))
    if (view.getUint32(at + 4) === PNG_END) return at + 12;
  // Where the end is there but the chunks do not lead to it, the decoder names the damage.
  const last = view.byteLength - 8;
  return last > 0 && view.getUint32(last) === PNG_END ? view.byteLength : undefined;
}

/** Segments are skipped whole, since one may hold a thumbnail with an end of its own. */
function jpegEnd(bytes: Uint8Array): number | undefined {
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker === JPEG_END) return at + 2;
    const hasLength = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > JPEG_END);
    if (hasLength) at += 1 + ((bytes[at + 2] << 8) | bytes[at + 3]);
  }
  return undefined;
}

function endOf(bytes: Uint8Array): number | undefined {
  const kind = pictureKindOf(bytes);
  if (kind === 'png') return pngEnd(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  return kind === 'jpeg' ? jpegEnd(bytes) : bytes.length;
}

export function checkPictureBytes(size: number): void {
  if (size > MOST_PICTURE_BYTES)
    refuse({ code: 'fileTooLarge', megabytes: MOST_PICTURE_BYTES / MEGABYTE });
}

/** Returns the picture without what follows its end, such as a motion photo's video. */
export function checkPicture(bytes: Uint8Array): Uint8Array {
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
  // Browsers show what there is of a picture that is cut off, which would read as a smaller board.
  const end = endOf(bytes) ?? refuse({ code: 'cutOff' });
  if (!size) refuse({ code: 'badPicture' });
  return bytes.subarray(0, end);
}
