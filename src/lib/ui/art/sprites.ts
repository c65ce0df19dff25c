import { COVERED, EXPLODED, FLAG, MINE, QUESTION, WRONG_FLAG } from '#lib/core/cell.ts';
import { DIGIT_PATHS, QUESTION_PATH } from './digits.ts';
import explodedUrl from './exploded.svg';
import flagUrl from './flag.svg';
import mineUrl from './mine.svg';
import type { Palette } from './palettes.ts';
import wrongFlagUrl from './wrong-flag.svg';

/** A sprite's number is what the cell shows, with one more for a cell that is pushed in. */
export const PRESSED = WRONG_FLAG + 1;
/** After it come the dimmed numbers: this plus 1 to 8. */
export const FINISHED = PRESSED;
const SPRITE_COUNT = FINISHED + 9;
/** The art is drawn on a cell of this many units. */
const UNITS = 64;

const PICTURE_URLS = {
  [FLAG]: flagUrl,
  [MINE]: mineUrl,
  [EXPLODED]: explodedUrl,
  [WRONG_FLAG]: wrongFlagUrl,
};

const pictures = new Map<number, HTMLImageElement>();
let loading: Promise<unknown> | undefined;

export function loadPictures(): Promise<unknown> {
  loading ??= Promise.allSettled(
    Object.entries(PICTURE_URLS).map(async ([sprite, url]) => {
      const image = new Image();
      image.src = url;
      await image.decode();
      pictures.set(Number(sprite), image);
    }),
  );
  return loading;
}

type Pen = CanvasRenderingContext2D;

function drawGround(pen: Pen, side: number, fill: string, palette: Palette): void {
  const line = Math.max(1, Math.round(side / 22));
  const before = Math.ceil(line / 2);
  pen.fillStyle = palette.line;
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = fill;
  pen.fillRect(before, before, side - line, side - line);
}

function drawRoundedTile(pen: Pen, side: number, palette: Palette): void {
  const gap = Math.max(1, Math.round(side / 48));
  const lip = Math.max(1, Math.round(side / 16));
  const inner = side - gap * 2;
  const face = pen.createLinearGradient(0, 0, 0, side);
  face.addColorStop(0, palette.light);
  face.addColorStop(1, palette.covered);
  pen.fillStyle = palette.open;
  pen.fillRect(0, 0, side, side);
  for (const [fill, height] of [
    [palette.shade, inner],
    [face, inner - lip],
  ] as const) {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(gap, gap, inner, height, side / 7);
    pen.fill();
  }
}

function drawBevelledTile(pen: Pen, side: number, palette: Palette): void {
  const bevel = Math.max(2, Math.round(side / 10));
  pen.fillStyle = palette.shade;
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = palette.light;
  pen.fill(new Path2D(`M0 0h${side}L0 ${side}z`));
  pen.fillStyle = palette.covered;
  pen.fillRect(bevel, bevel, side - bevel * 2, side - bevel * 2);
}

function drawStroke(pen: Pen, side: number, path: string, colour: string, width = 7.5): void {
  pen.save();
  pen.scale(side / UNITS, side / UNITS);
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
  pen.restore();
}

/** Outlined in white, so that it shows on every theme's cells. */
function drawPlainFlag(pen: Pen, side: number, isWrong: boolean): void {
  const parts = [
    ['M34 12h5v33h8v7H19v-7h15z', '#1d1208'],
    ['M39 10v26L14 23z', '#d9111f'],
  ];
  pen.save();
  pen.scale(side / UNITS, side / UNITS);
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  pen.strokeStyle = '#fff';
  for (const [path] of parts) pen.stroke(new Path2D(path));
  for (const [path, colour] of parts) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  }
  pen.restore();
  if (isWrong) drawStroke(pen, side, 'm12 12 40 40m0-40L12 52', '#f0303e');
}

export function groundColour(sprite: number, palette: Palette): string {
  if (sprite === EXPLODED) return palette.blast;
  if (sprite === MINE) return palette.mineGround;
  return sprite === PRESSED ? palette.pressed : palette.open;
}

export function drawSprite(pen: Pen, sprite: number, side: number, palette: Palette): void {
  if (sprite === FLAG && palette.flagged) {
    const [face, shade] = palette.flagged;
    drawRoundedTile(pen, side, { ...palette, light: face, covered: face, shade });
  } else if (sprite === COVERED || sprite === FLAG || sprite === QUESTION) {
    (palette.tile === 'rounded' ? drawRoundedTile : drawBevelledTile)(pen, side, palette);
  } else drawGround(pen, side, groundColour(sprite, palette), palette);
  drawContent(pen, sprite, side, palette);
}

/** What lies on a cell, whatever its shape. */
export function drawContent(pen: Pen, sprite: number, side: number, palette: Palette): void {
  const picture = pictures.get(sprite);
  const margin = Math.floor(side * (sprite === FLAG && side > 28 ? 0.11 : 0.045));
  if (palette.hasPlainFlag && (sprite === FLAG || sprite === WRONG_FLAG))
    drawPlainFlag(pen, side, sprite === WRONG_FLAG);
  else if (picture) pen.drawImage(picture, margin, margin, side - margin * 2, side - margin * 2);
  else if (sprite === QUESTION) drawStroke(pen, side, QUESTION_PATH, palette.question);
  else if (sprite > FINISHED)
    drawStroke(pen, side, DIGIT_PATHS[sprite - FINISHED], palette.finished, 5);
  else if (DIGIT_PATHS[sprite]) {
    drawStroke(pen, side, DIGIT_PATHS[sprite], palette.digits[sprite - 1]);
  }
}

/** Every sprite in a row, `side` device pixels each, so that cells are copied and never scaled. */
export function makeAtlas(side: number, palette: Palette): HTMLCanvasElement {
  const atlas = document.createElement('canvas');
  atlas.width = side * SPRITE_COUNT;
  atlas.height = side;
  const pen = atlas.getContext('2d', { alpha: false });
  for (let sprite = 0; pen && sprite < SPRITE_COUNT; sprite++) {
    pen.setTransform(1, 0, 0, 1, sprite * side, 0);
    drawSprite(pen, sprite, side, palette);
  }
  return atlas;
}
