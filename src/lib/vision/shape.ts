// A mark's shape as numbers that hardly change with its size or weight: which way its outline
// faces in each part of its box.
import type { Box } from './patch.ts';

const [COLUMNS, ROWS] = [14, 20];
const ZONES = { across: 4, down: 5 };
const DIRECTIONS = 8;
/** A narrower mark, such as a bare 1, is not stretched to fill its box. */
const LEAST_ASPECT = 0.5;
/** Of the box, left clear on each side, so that the outline lies inside. */
const MARGIN = 0.1;

export type Shape = Float32Array;

export function likenessOf(a: Shape, b: Shape): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function normalised(shape: Shape): Shape {
  const length = Math.sqrt(likenessOf(shape, shape)) || 1;
  return shape.map((value) => value / length);
}

/** `ink` runs from 0 to 1, in rows of `side`. */
function resampled(ink: Float32Array, side: number, box: Box): Float32Array {
  const width = Math.max(box.width, box.height * LEAST_ASPECT) * (1 + 3 * MARGIN);
  const height = box.height * (1 + 2 * MARGIN);
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= side || y >= side ? 0 : ink[y * side + x];
  const map = new Float32Array(COLUMNS * ROWS);
  for (let index = 0; index < map.length; index++) {
    const x = box.left + box.width / 2 + (((index % COLUMNS) + 0.5) / COLUMNS - 0.5) * width - 0.5;
    const y =
      box.top + box.height / 2 + ((Math.floor(index / COLUMNS) + 0.5) / ROWS - 0.5) * height - 0.5;
    const left = Math.floor(x);
    const top = Math.floor(y);
    const upper = at(left, top) * (left + 1 - x) + at(left + 1, top) * (x - left);
    const lower = at(left, top + 1) * (left + 1 - x) + at(left + 1, top + 1) * (x - left);
    map[index] = upper * (top + 1 - y) + lower * (y - top);
  }
  return map;
}

export function shapeOf(ink: Float32Array, side: number, box: Box): Shape {
  const map = resampled(ink, side, box);
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= COLUMNS || y >= ROWS ? 0 : map[y * COLUMNS + x];
  const shape = new Float32Array(ZONES.across * ZONES.down * DIRECTIONS);
  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < COLUMNS; x++) {
      const dx = at(x + 1, y) - at(x - 1, y);
      const dy = at(x, y + 1) - at(x, y - 1);
      if (dx === 0 && dy === 0) continue;
      const slope = Math.sqrt(dx * dx + dy * dy);
      // Each slope is shared between the nearest two directions and four zones.
      const turn = (Math.atan2(dy, dx) / (2 * Math.PI) + 1) * DIRECTIONS;
      const across = ((x + 0.5) / COLUMNS) * ZONES.across - 0.5;
      const down = ((y + 0.5) / ROWS) * ZONES.down - 0.5;
      for (let corner = 0; corner < 8; corner++) {
        const column = Math.floor(across) + (corner & 1);
        const row = Math.floor(down) + ((corner >> 1) & 1);
        const way = Math.floor(turn) + (corner >> 2);
        if (column < 0 || row < 0 || column >= ZONES.across || row >= ZONES.down) continue;
        shape[(row * ZONES.across + column) * DIRECTIONS + (way % DIRECTIONS)] +=
          slope *
          (1 - Math.abs(across - column)) *
          (1 - Math.abs(down - row)) *
          (1 - Math.abs(turn - way));
      }
    }
  }
  return normalised(shape);
}

/** How like itself the shape is when mirrored, the lesser of left to right and top to bottom. */
export function symmetryOf(shape: Shape): number {
  const mirrored = (isSideways: boolean): Shape =>
    shape.map((_, at) => {
      const zone = Math.floor(at / DIRECTIONS);
      const [column, row] = [zone % ZONES.across, Math.floor(zone / ZONES.across)];
      const other = isSideways
        ? row * ZONES.across + ZONES.across - 1 - column
        : (ZONES.down - 1 - row) * ZONES.across + column;
      const way = ((isSideways ? 1.5 : 1) * DIRECTIONS - (at % DIRECTIONS)) % DIRECTIONS;
      return shape[other * DIRECTIONS + way];
    });
  return Math.min(likenessOf(shape, mirrored(true)), likenessOf(shape, mirrored(false)));
}
