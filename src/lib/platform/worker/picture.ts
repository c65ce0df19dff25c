import { problemOf, refuse } from '#lib/core/problem.ts';
import { checkPicture, checkPictureBytes, pictureKindOf } from '#lib/formats/files/picture.ts';
import type { PictureAnswer, PictureRequest } from '#lib/machine/picture.ts';
import { readPicture } from '#lib/vision/read.ts';

/** The page keeps a copy to show, with no side longer than this. */
const LONGEST_PREVIEW_SIDE = 4096;

async function decode(file: Blob): Promise<ImageBitmap> {
  checkPictureBytes(file.size);
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(({ name }) => refuse({ code: 'unreadable', cause: name })),
  );
  checkPicture(bytes);
  return createImageBitmap(file).catch(() =>
    refuse({ code: pictureKindOf(bytes) === 'other' ? 'otherPicture' : 'badPicture' }),
  );
}

/** On white, since what is transparent would read as black. */
function drawn(bitmap: ImageBitmap, scale: number): OffscreenCanvasRenderingContext2D {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The picture got no canvas.');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return pen;
}

/** A refusal comes back as data, since an error loses its fields between threads. */
export async function openPicture({ file, frame }: PictureRequest): Promise<PictureAnswer> {
  try {
    const bitmap = await decode(file);
    const { width, height } = bitmap;
    const whole = drawn(bitmap, 1);
    const pixels = whole.getImageData(0, 0, width, height);
    const scale = LONGEST_PREVIEW_SIDE / Math.max(width, height);
    const preview = (scale < 1 ? drawn(bitmap, scale) : whole).canvas.transferToImageBitmap();
    bitmap.close();
    return { picture: { file, width, height, preview }, reading: readPicture(pixels, frame) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
