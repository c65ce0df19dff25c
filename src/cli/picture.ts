import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { placeOf } from '#lib/core/grid.ts';
import { refuse, type Warning } from '#lib/core/problem.ts';
import type { PositionContent } from '#lib/formats/files/content.ts';
import { checkPicture, MOST_DOUBTS, pictureKindOf } from '#lib/formats/files/picture.ts';
import { readPicture } from '#lib/vision/read.ts';
import type { PictureReading, Pixels } from '#lib/vision/types.ts';
import { upright } from './upright.ts';

const MOST_PLACES_NAMED = 5;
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

function warningOf({ frame, doubtful, isFrameDoubtful }: PictureReading): Warning | undefined {
  if (isFrameDoubtful) return { code: 'doubtfulFrame', width: frame.width, height: frame.height };
  const places = doubtful.slice(0, MOST_PLACES_NAMED).map((cell) => placeOf(frame, cell));
  return places.length > 0 ? { code: 'doubtfulCells', count: doubtful.length, places } : undefined;
}

export function openPicture(bytes: Uint8Array): PositionContent {
  const reading = readPicture(decoded(bytes)) ?? refuse({ code: 'noBoardInPicture' });
  if (reading.isFinished) refuse({ code: 'finishedInPicture' });
  const { width, height } = reading.frame;
  const position = { width, height, cells: reading.cells, mines: null, openSides: reading.openSides };
  const needsChecking = reading.doubtful.length > MOST_DOUBTS;
  return {
    kind: 'position',
    position,
    warning: warningOf(reading),
    isPictured: true,
    needsChecking,
  };
}
