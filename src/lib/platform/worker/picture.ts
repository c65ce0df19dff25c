import { problemOf, refuse } from '#lib/core/problem.ts';
import { checkPicture, checkPictureBytes, pictureKindOf } from '#lib/formats/files/picture.ts';
import type { PictureAnswer, PictureRequest } from '#lib/machine/picture.ts';
import { readPicture } from '#lib/vision/read.ts';
import type { Pixels } from '#lib/vision/types.ts';

/** The page keeps a copy to show, with no side longer than this. */
const LONGEST_PREVIEW_SIDE = 4000;
/** iOS draws nothing on a canvas of more than 4096 × 4096 pixels, so a picture is read in bands. */
const BAND_PIXELS = 8_000_000;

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
function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The picture got no canvas.');
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  return pen;
}

function pixelsOf(bitmap: ImageBitmap): Pixels {
  const { width, height } = bitmap;
  const data = new Uint8ClampedArray(width * height * 4);
  const most = Math.floor(BAND_PIXELS / width);
  for (let top = 0; top < height; top += most) {
    const rows = Math.min(most, height - top);
    const pen = blankCanvas(width, rows);
    pen.drawImage(bitmap, 0, -top);
    data.set(pen.getImageData(0, 0, width, rows).data, top * width * 4);
    // iOS also limits all canvases together, and frees them late.
    pen.canvas.width = 0;
  }
  return { width, height, data };
}

function previewOf(bitmap: ImageBitmap): ImageBitmap {
  const scale = Math.min(1, LONGEST_PREVIEW_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const pen = blankCanvas(width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return pen.canvas.transferToImageBitmap();
}

/** A refusal comes back as data, since an error loses its fields between threads. */
export async function openPicture({ file, frame }: PictureRequest): Promise<PictureAnswer> {
  try {
    const bitmap = await decode(file);
    const { width, height } = bitmap;
    const [pixels, preview] = [pixelsOf(bitmap), previewOf(bitmap)];
    bitmap.close();
    const reading = readPicture(pixels, frame);
    if (reading?.isFinished) refuse({ code: 'finishedInPicture' });
    return { picture: { file, width, height, preview }, reading };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
