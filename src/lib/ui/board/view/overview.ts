import { COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG, type Cells } from '#lib/core/cell.ts';
import type { Size } from '#lib/core/grid.ts';
import type { Palette } from '../../art/palettes.ts';
import type { Viewport } from './viewport.ts';

export interface BoardLook {
  readonly view: Viewport;
  readonly cells: Cells;
  readonly palette: Palette;
}

function colourOf(shown: number, palette: Palette): string {
  if (shown === FLAG) return '#b052e0';
  if (shown === MINE) return '#332a3d';
  if (shown === EXPLODED || shown === WRONG_FLAG) return palette.blast;
  if (shown >= COVERED) return palette.tile === 'bevelled' ? palette.shade : palette.covered;
  return shown === 0 ? palette.open : palette.line;
}

/** `#rrggbb` as the four bytes of a pixel. */
function pixelOf(colour: string): number {
  const rgb = parseInt(colour.slice(1), 16);
  return new Uint32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 255).buffer)[0];
}

/** Fills the canvas with the whole board, each pixel in the colour of the cell under it. */
export function paintOverview(
  canvas: HTMLCanvasElement,
  { board, turned, onScreen }: { board: Size; turned: boolean; onScreen: Size },
  cells: Cells,
  palette: Palette,
): void {
  const { width, height } = canvas;
  const colours = Uint32Array.from({ length: WRONG_FLAG + 1 }, (_, shown) =>
    pixelOf(colourOf(shown, palette)),
  );
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const [across, down] = turned ? [board.width, 1] : [1, board.width];
  const offsets = Int32Array.from(
    { length: width },
    (_, x) => Math.floor((x * onScreen.width) / width) * across,
  );
  for (let y = 0; y < height; y++) {
    const first = Math.floor((y * onScreen.height) / height) * down;
    for (let x = 0; x < width; x++) pixels[y * width + x] = colours[cells[first + offsets[x]]];
  }
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** Paints a board that is zoomed too far out for sprites, from a picture of one pixel a cell. */
export class Overview {
  readonly #picture = document.createElement('canvas');
  #pictured: BoardLook | undefined;

  paint(pen: CanvasRenderingContext2D, scene: BoardLook): void {
    const { view, cells, palette } = scene;
    const { onScreen, extent, pixelRatio, side, x, y } = view;
    const last = this.#pictured;
    if (last?.cells !== cells || last.palette !== palette || last.view.turned !== view.turned) {
      this.#picture.width = onScreen.width;
      this.#picture.height = onScreen.height;
      paintOverview(this.#picture, view, cells, palette);
      this.#pictured = scene;
    }
    const scale = side * pixelRatio;
    pen.drawImage(
      this.#picture,
      x * pixelRatio,
      y * pixelRatio,
      extent.width * scale,
      extent.height * scale,
    );
  }
}
