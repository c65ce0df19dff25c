// Fonts come from packages and never from the system, so that a seed looks the same everywhere.
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const FAMILIES = [
  'arimo',
  'open-sans',
  'poppins',
  'tinos',
  'roboto-slab',
  'jetbrains-mono',
  'nunito',
  'oswald',
  'silkscreen',
];
const { resolve } = createRequire(import.meta.url);

export const FONTS = FAMILIES.flatMap((family) =>
  // The pixel font's bold 4 is a blot that a person would have to guess at.
  (family === 'silkscreen' ? [400] : [400, 700]).map((weight) => {
    const [file, name] = [`${family}-latin-${weight}-normal.woff2`, `look-${family}-${weight}`];
    if (!GlobalFonts.registerFromPath(resolve(`@fontsource/${family}/files/${file}`), name))
      throw new Error(`Cannot load ${file}`);
    return name;
  }),
);

export function box(pen, fill, x, y, width, height, radius = 0) {
  pen.fillStyle = fill;
  if (!radius) return pen.fillRect(x, y, width, height);
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function disc(pen, fill, x, y, radius) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function polygon(pen, fill, ...points) {
  pen.fillStyle = fill;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.fill();
}

export function bevel(pen, lit, shaded, x, y, width, height, depth) {
  const [right, bottom] = [x + width, y + height];
  const corners = [
    [right - depth, y + depth],
    [right, y],
  ];
  const start = [
    [x, bottom],
    [x + depth, bottom - depth],
  ];
  polygon(pen, lit, ...start, [x + depth, y + depth], ...corners, [x, y]);
  polygon(pen, shaded, ...start, [right - depth, bottom - depth], ...corners, [right, bottom]);
}

export function gradient(pen, from, to, ...line) {
  const fill = pen.createLinearGradient(...line);
  fill.addColorStop(0, from);
  fill.addColorStop(1, to);
  return fill;
}

const digitHeights = new Map();

/** Sized by how tall a digit is, since fonts fill their nominal size very differently. */
function setFont(pen, font, height) {
  if (!digitHeights.has(font)) {
    pen.font = `100px "${font}"`;
    digitHeights.set(font, pen.measureText('1').actualBoundingBoxAscent / 100);
  }
  pen.font = `${(height / digitHeights.get(font)).toFixed(1)}px "${font}"`;
}

/** Writes with the middle of a digit's height at `y`. */
export function write(pen, fill, text, x, y, { font, height, align = 'center' }) {
  setFont(pen, font, height);
  pen.fillStyle = fill;
  pen.textAlign = align;
  pen.fillText(String(text), x, y + height / 2);
}

const WORDS = 'the of and garden river 12 report is in morning a 2031 table with north 48 to open';

export const words = (dice, count) =>
  Array.from({ length: count }, () => dice.pick(WORDS.split(' '))).join(' ');
