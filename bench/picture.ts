import { createCanvas, ImageData } from '@napi-rs/canvas';
import { readPicture } from '#lib/vision/read.ts';
import type { Pixels } from '#lib/vision/types.ts';
import { median, percentile, timed, type Figure } from './report.ts';

const PICTURES = 20;
/** The tests' drawing code has no types, so it is imported by a name that the checker does not follow. */
const LOOKS = '../tests/support/looks/index.ts';

/** The look scaled to fill a desktop of this size. */
function onDesktop(look: Pixels, width: number, height: number): Pixels {
  const [own, desktop] = [createCanvas(look.width, look.height), createCanvas(width, height)];
  own
    .getContext('2d')
    .putImageData(new ImageData(new Uint8ClampedArray(look.data), look.width), 0, 0);
  const pen = desktop.getContext('2d');
  const scale = Math.min(width / look.width, height / look.height);
  pen.fillStyle = '#35607a';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(own, (width - look.width * scale) / 2, 0, look.width * scale, look.height * scale);
  return pen.getImageData(0, 0, width, height);
}

export async function measure(): Promise<Figure[]> {
  const { drawnLook }: { drawnLook: (seed: string) => { pixels: Pixels } } = await import(LOOKS);
  const looks = Array.from({ length: PICTURES }, (_, index) => drawnLook(`bench ${index}`).pixels);
  const full = looks.map((look) => {
    const pixels = onDesktop(look, 1920, 1080);
    return timed(() => readPicture(pixels));
  });
  return [
    {
      name: 'Reading a 1920x1080 picture, median of 20',
      value: median(full),
      unit: 'ms',
      atMost: 500,
    },
    { name: 'The same, slowest', value: percentile(full, 1), unit: 'ms', atMost: 500 },
  ];
}
