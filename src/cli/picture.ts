import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { refuse } from '#lib/core/problem.ts';
import type { PositionContent } from '#lib/formats/files/content.ts';
import { checkPicture, pictureKindOf } from '#lib/formats/files/picture.ts';
import { readPicture } from '#lib/vision/read.ts';
import type { Pixels } from '#lib/vision/types.ts';
import { upright } from './upright.ts';

/** What the largest picture that `checkPicture` lets through can take. */
const JPEG_MEGABYTES = 1200;

function decoded(bytes: Uint8Array): Pixels {
  const kind = pictureKindOf(bytes);
  if (kind === 'other') refuse({ code: 'otherPicture' });
  const picture = checkPicture(bytes);
  try {
    return kind === 'png'
      ? PNG.sync.read(Buffer.from(picture))
      : upright(jpeg.decode(picture, { useTArray: true, maxMemoryUsageInMB: JPEG_MEGABYTES }));
  } catch {
    return refuse({ code: 'badPicture' });
  }
}

export function openPicture(bytes: Uint8Array): PositionContent {
  const reading = readPicture(decoded(bytes)) ?? refuse({ code: 'noBoardInPicture' });
  if (reading.isFinished) refuse({ code: 'finishedInPicture' });
  const { width, height } = reading.frame;
  const { cells, openSides, doubtful, isFrameDoubtful } = reading;
  const doubts = { doubtful, isFrameDoubtful };
  const position = { width, height, cells, mines: null, openSides, doubts };
  return { kind: 'position', position, isPictured: true };
}
