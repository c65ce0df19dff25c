import { COVERED, FLAG, QUESTION } from '#lib/core/cell.ts';
import type { Palette } from './palettes.ts';
import { drawContent, groundColour } from './sprites.ts';

const HEIGHT = 2 / Math.sqrt(3);
/** A digit or picture fills this much of a hexagon's width. */
const CONTENT = 0.88;

/** Fills a hexagon around the origin. `across` is from one flat side to the other. */
function fillHexagon(
  pen: CanvasRenderingContext2D,
  across: number,
  rounding: number,
  fill: string,
): void {
  const radius = ((across - rounding) * HEIGHT) / 2;
  pen.beginPath();
  for (let corner = 0; corner < 6; corner++)
    pen.lineTo(
      radius * Math.sin((corner * Math.PI) / 3),
      radius * Math.cos((corner * Math.PI) / 3),
    );
  pen.closePath();
  pen.fillStyle = pen.strokeStyle = fill;
  pen.lineJoin = 'round';
  pen.lineWidth = rounding;
  pen.fill();
  if (rounding > 0) pen.stroke();
}

/** One cell, `side` device pixels wide, with its corners left clear. */
export function hexagonSprite(sprite: number, side: number, palette: Palette): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: side,
    height: Math.ceil(side * HEIGHT),
  });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const gap = Math.max(1, Math.round(side / 48));
  pen.translate(side / 2, (side * HEIGHT) / 2);
  if (sprite === COVERED || sprite === FLAG || sprite === QUESTION) {
    const [face, shade] = (sprite === FLAG && palette.flagged) || [palette.covered, palette.shade];
    const [lip, rounding] = [Math.max(1, side / 24), palette.tile === 'rounded' ? side / 5 : 0];
    fillHexagon(pen, side - gap * 2, rounding, shade);
    pen.translate(0, -lip * 0.6);
    fillHexagon(pen, side - gap * 2 - lip, rounding, face);
  } else {
    fillHexagon(pen, side, 0, palette.line);
    fillHexagon(pen, side - gap * 1.5, 0, groundColour(sprite, palette));
  }
  const inner = Math.round(side * CONTENT);
  pen.translate(-inner / 2, -inner / 2);
  drawContent(pen, sprite, inner, palette);
  return canvas;
}
