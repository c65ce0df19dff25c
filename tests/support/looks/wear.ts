import { createCanvas } from '@napi-rs/canvas';
import jpeg from 'jpeg-js';

function rescaled(canvas, scale) {
  const copy = createCanvas(Math.round(canvas.width * scale), Math.round(canvas.height * scale));
  const pen = copy.getContext('2d');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(canvas, 0, 0, copy.width, copy.height);
  return copy;
}

function addNoise(dice, data) {
  const reach = dice.whole(2, 7);
  let state = dice.whole(1, 2 ** 30);
  for (let at = 0; at < data.length; at += 4) {
    // The dice are too slow to throw for every pixel.
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const shift = ((state >>> 16) % (2 * reach + 1)) - reach;
    for (let part = at; part < at + 3; part++) data[part] += shift;
  }
}

/** The pixels after what may befall a screenshot on its way: rescaling, noise and JPEG. */
export function worn(dice, canvas, leastScale = 0.7) {
  if (dice.chance(0.3))
    canvas = rescaled(canvas, dice.real(leastScale, canvas.width > 900 ? 1 : 1.4));
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  if (dice.chance(0.15)) addNoise(dice, data);
  if (dice.chance(0.3)) {
    const file = jpeg.encode({ width, height, data }, dice.whole(60, 95)).data;
    data.set(jpeg.decode(file, { useTArray: true }).data);
  }
  return { width, height, data };
}
