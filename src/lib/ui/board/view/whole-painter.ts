// Paints all that is in view at every change: hexagons, a board that wraps, and any board from afar.
import { canOpen } from '#lib/core/cell.ts';
import { gridOf } from '#lib/core/grid.ts';
import { hexagonSprite } from '../../art/hexagons.ts';
import type { Palette } from '../../art/palettes.ts';
import { drawSprite, PRESSED } from '../../art/sprites.ts';
import { Overview, type BoardLook } from './overview.ts';
import { cellOnScreen, marginOf, SMALLEST_DRAWN_SIDE, visibleArea } from './viewport.ts';

/** Of the cells that are repeated beyond a seam. */
const FAINT = 0.38;

function squareSprite(sprite: number, side: number, palette: Palette): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  if (pen) drawSprite(pen, sprite, side, palette);
  return canvas;
}

export class WholePainter {
  readonly #spriteOf: (picture: BoardLook, cell: number) => number;
  readonly #overview = new Overview();
  #kept: { key: string; palette: Palette; sprites: HTMLCanvasElement[] } | undefined;

  constructor(spriteOf: (picture: BoardLook, cell: number) => number) {
    this.#spriteOf = spriteOf;
  }

  paint(pen: CanvasRenderingContext2D, picture: BoardLook, pressed: readonly number[]): void {
    const { view, cells, palette } = picture;
    if (view.side < SMALLEST_DRAWN_SIDE) return this.#overview.paint(pen, picture);
    const { pitch, stagger } = gridOf(view.board);
    const { width, height } = view.onScreen;
    const side = Math.round(view.side * view.pixelRatio);
    const key = `${side} ${stagger}`;
    if (this.#kept?.key !== key || this.#kept.palette !== palette)
      this.#kept = { key, palette, sprites: [] };
    const { sprites } = this.#kept;
    const [area, border] = [visibleArea(view), marginOf(view.board).x];
    pen.fillStyle = palette.open;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (let y = area.y - border; y < area.y + area.height + border; y++) {
      for (let x = area.x - border; x < area.x + area.width + border; x++) {
        const [column, row] = [(x + width) % width, (y + height) % height];
        const cell = cellOnScreen(view, column, row);
        const sprite =
          pressed.includes(cell) && canOpen(cells[cell]) ? PRESSED : this.#spriteOf(picture, cell);
        pen.globalAlpha = column === x && row === y ? 1 : FAINT;
        pen.drawImage(
          (sprites[sprite] ??= (stagger ? hexagonSprite : squareSprite)(sprite, side, palette)),
          Math.round(view.x * view.pixelRatio + (x + border + (y & 1) * stagger) * side),
          Math.round(view.y * view.pixelRatio + (y * pitch + border) * side),
        );
      }
    }
    pen.globalAlpha = 1;
  }
}
