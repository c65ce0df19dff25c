// The digits as pen strokes in their usual styles, drawn thin to heavy to compare a mark with.
import { likenessOf, shapeOf, type Shape } from './shape.ts';

/** Each pair of figures is a point, x from 0 to 6 and y from 0 to a (ten). A comma lifts the pen. */
const STROKES = {
  1: [
    '30 3a',
    '12 40 4a',
    '02 30 3a, 0a 6a',
    '11 30 3a, 1a 5a',
    '00 30 3a, 0a 6a',
    '03 30 3a, 0a 6a',
    '01 30 3a',
    '21 30 3a',
  ],
  2: [
    '02 11 20 40 51 62 63 55 0a 6a',
    '02 01 10 50 61 63 54 16 07 0a 6a',
    '00 60 65 05 0a 6a',
    '03 01 20 40 61 63 0a 6a 68',
    '01 20 40 61 63 09 0a 6a',
  ],
  3: [
    '01 20 40 51 62 63 45 25, 45 66 68 59 4a 2a 09',
    '00 50 61 64 55 25, 55 66 69 5a 0a',
    '00 60 24 44 66 68 4a 2a 09',
    '02 11 20 40 61 63 45 35, 45 67 69 4a 2a 19 08',
    '00 60 6a 0a, 15 65',
  ],
  4: [
    '5a 50 07 67',
    '4a 40 07 67',
    '20 05 65, 50 5a',
    '00 06 66, 50 5a',
    '30 07 67, 54 5a',
    '4a 40 07 67, 2a 6a',
    '00 05 65, 60 6a',
  ],
  5: [
    '60 10 05 24 44 66 68 4a 2a 09',
    '60 00 04 54 65 69 5a 0a',
    '60 00 05 65 6a 0a',
    '50 10 14 44 66 68 4a 2a 08',
    '60 00 04 54 65 69 5a 1a 08',
  ],
  6: [
    '51 40 20 02 08 2a 4a 68 66 44 24 06',
    '50 10 01 09 1a 5a 69 66 55 05',
    '40 14 06 08 2a 4a 68 66 44 24 06',
    '60 00 0a 6a 65 05',
    '50 30 12 05 08 2a 4a 68 66 44 24 05',
  ],
  7: ['00 60 2a', '02 00 60 2a', '00 60 63 37 3a', '00 60 61 35 2a', '00 60 6a'],
  8: [
    '35 14 03 01 20 40 61 63 54 35 16 07 09 2a 4a 69 67 56 35',
    '10 50 61 64 55 15 04 01 10, 15 06 09 1a 5a 69 66 55',
    '35 13 11 20 40 51 53 35 07 09 2a 4a 69 67 35',
  ],
  question: ['02 11 20 40 61 63 35 37, 3a 3a'],
};

/** In the order of `likenessesOf`, after the eight digits. */
export const QUESTION_MARK = 8;

const SIDE = 28;
const HEIGHT = 20;
/** The pen's width, and the digit's, in shares of its height. */
const WEIGHTS = [0.07, 0.12, 0.18, 0.27];
const ASPECTS = [0.62, 0.9];

type Point = readonly [number, number];

function distanceTo(x: number, y: number, from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const share = Math.max(
    0,
    Math.min(1, ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1)),
  );
  return Math.sqrt((x - from[0] - share * dx) ** 2 + (y - from[1] - share * dy) ** 2);
}

function drawn(strokes: string, weight: number, aspect: number): Shape {
  const pen = weight * HEIGHT;
  const lines = strokes
    .split(', ')
    .map((line) =>
      line
        .split(' ')
        .map(([x, y]): Point => [
          SIDE / 2 + (parseInt(x, 16) / 6 - 0.5) * (HEIGHT * aspect - pen),
          SIDE / 2 + (parseInt(y, 16) / 10 - 0.5) * (HEIGHT - pen),
        ]),
    );
  const ink = new Float32Array(SIDE * SIDE);
  for (const line of lines) {
    for (let point = 1; point < line.length; point++) {
      for (let at = 0; at < ink.length; at++) {
        const away = distanceTo(
          (at % SIDE) + 0.5,
          Math.floor(at / SIDE) + 0.5,
          line[point - 1],
          line[point],
        );
        ink[at] = Math.max(ink[at], Math.min(1, 0.5 + (pen / 2 - away) / 2));
      }
    }
  }
  const xs = lines.flat().map(([x]) => x);
  const left = Math.min(...xs) - pen / 2;
  return shapeOf(ink, SIDE, {
    left,
    top: (SIDE - HEIGHT) / 2,
    width: Math.max(...xs) + pen / 2 - left,
    height: HEIGHT,
  });
}

let models: Shape[][] | undefined;

/** How like each of 1 to 8 and a question mark the shape is, up to 1. */
export function likenessesOf(shape: Shape): number[] {
  models ??= Object.values(STROKES).map((styles) =>
    styles.flatMap((strokes) =>
      WEIGHTS.flatMap((weight) => ASPECTS.map((aspect) => drawn(strokes, weight, aspect))),
    ),
  );
  return models.map((styles) => Math.max(...styles.map((model) => likenessOf(shape, model))));
}
