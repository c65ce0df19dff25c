import { notices } from '#lib/app/notices.svelte.ts';
import { canOpen, COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
import { cellCount, distance, isSquares, neighbours, NO_CELL } from '#lib/core/grid.ts';
import { FINISHED, loadPictures, makeAtlas, PRESSED } from '../../art/sprites.ts';
import type { BoardLook } from './overview.ts';
import type { WholePainter } from './whole-painter.ts';
import { Ripple } from './ripple.ts';
import {
  cellOnScreen,
  screenPlaceOf,
  SMALLEST_DRAWN_SIDE,
  visibleArea,
  type Viewport,
} from './viewport.ts';

export interface Scene extends BoardLook {
  /** Cells that have just opened ripple outward from here; `NO_CELL` for no motion. */
  readonly rippleFrom: number;
}

const UNPAINTED = 255;

const hasSlots = ({ side, board }: Viewport): boolean =>
  side >= SMALLEST_DRAWN_SIDE && isSquares(board);

const isPanOf = (a: Viewport, b: Viewport): boolean =>
  a.frame === b.frame && a.side === b.side && hasSlots(a);

function unpainted(view: Viewport): Uint8Array {
  return new Uint8Array(hasSlots(view) ? cellCount(visibleArea(view)) : 0).fill(UNPAINTED);
}

/** A number is finished once it has just its flags around it, and nothing left to open. */
export function spriteOf({ view, cells, palette }: BoardLook, cell: number): number {
  const shown = cells[cell];
  if (!palette.dimsFinished || !shown || !isOpen(shown)) return shown;
  const closed = neighbours(view.board, cell).filter((other) => !isOpen(cells[other]));
  const isFinished = closed.length === shown && closed.every((other) => cells[other] === FLAG);
  return isFinished ? FINISHED + shown : shown;
}

/** Paints the visible cells from a sprite atlas, and only those that changed. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D | null;
  #scene: Scene | undefined;
  #painted: Scene | undefined;
  #pressed: readonly number[] = [];
  #isDue = false;
  #atlas: HTMLCanvasElement | undefined;
  #spare: OffscreenCanvas | undefined;
  /** For what is not squares at a readable size. It loads when that is first shown. */
  #whole: WholePainter | undefined;
  /** The sprite now on the canvas, for each visible cell. */
  #sprites: Uint8Array = new Uint8Array();
  readonly #ripple = new Ripple();

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext('2d', { alpha: false });
    void loadPictures().then(() => {
      this.#painted = this.#atlas = undefined;
      this.#showAgain();
    });
  }

  /** Whatever changes, the next frame paints it. */
  show(scene: Scene): void {
    this.#scene = scene;
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame((now) => {
      this.#isDue = false;
      if (this.#scene) this.#paint(this.#scene, now);
    });
  }

  /** Shows these cells pushed in, and returns whether that is a change. */
  press(cells: readonly number[]): boolean {
    if (String(cells) === String(this.#pressed)) return false;
    this.#pressed = cells;
    this.#showAgain();
    return true;
  }

  stop(): void {
    this.#scene = undefined;
  }

  async #loadWhole(): Promise<void> {
    const [loaded] = await Promise.all([
      import('./whole-painter.ts').catch(notices.report),
      loadPictures(),
    ]);
    if (!loaded) return;
    this.#whole ??= new loaded.WholePainter(spriteOf);
    this.#showAgain();
  }

  #showAgain(): void {
    if (this.#scene) this.show(this.#scene);
  }

  #paint(scene: Scene, now: number): void {
    const { view, palette } = scene;
    const pen = this.#pen;
    if (!pen) return;
    const before = palette === this.#painted?.palette ? this.#painted.view : undefined;
    if (!before) this.#atlas = undefined;
    if (before !== view) {
      if (before && isPanOf(view, before) && this.#ripple.cells.size === 0)
        this.#slide(pen, before, view);
      else this.#clear(pen, scene);
    }
    this.#painted = scene;
    if (hasSlots(view)) this.#paintCells(scene, now);
    else if (this.#whole) this.#whole.paint(pen, scene, this.#pressed);
    else void this.#loadWhole();
    this.#ripple.step(now, (cell, grown) => this.#draw(cell, grown));
    if (this.#ripple.cells.size > 0) this.#showAgain();
  }

  #clear(pen: CanvasRenderingContext2D, { view, palette }: Scene): void {
    const width = Math.round(view.frame.width * view.pixelRatio);
    const height = Math.round(view.frame.height * view.pixelRatio);
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = palette.open;
    pen.fillRect(0, 0, width, height);
    this.#ripple.cells.clear();
    this.#sprites = unpainted(view);
  }

  /** Moves the picture along with a pan, which leaves only the cells at its edges to paint. */
  #slide(pen: CanvasRenderingContext2D, from: Viewport, to: Viewport): void {
    const shift = (axis: 'x' | 'y'): number => Math.round((to[axis] - from[axis]) * to.pixelRatio);
    const { width, height } = this.#canvas;
    if (this.#spare?.width !== width || this.#spare.height !== height)
      this.#spare = new OffscreenCanvas(width, height);
    // Without a GPU, drawing a canvas onto itself takes twice as long as going by way of another.
    this.#spare.getContext('2d', { alpha: false })?.drawImage(this.#canvas, 0, 0);
    pen.drawImage(this.#spare, shift('x'), shift('y'));
    const [old, area] = [visibleArea(from), visibleArea(to)];
    const sprites = unpainted(to);
    // The outermost cells may have been cut by the frame.
    const left = Math.max(area.x, old.x + 1);
    const length = Math.min(area.x + area.width, old.x + old.width - 1) - left;
    const bottom = Math.min(area.y + area.height, old.y + old.height - 1);
    for (let y = Math.max(area.y, old.y + 1); y < bottom && length > 0; y++) {
      const source = (y - old.y) * old.width + left - old.x;
      sprites.set(
        this.#sprites.subarray(source, source + length),
        (y - area.y) * area.width + left - area.x,
      );
    }
    this.#sprites = sprites;
  }

  #paintCells(scene: Scene, now: number): void {
    const { view, cells, palette, rippleFrom } = scene;
    const pressed = this.#pressed;
    const side = Math.round(view.side * view.pixelRatio);
    const area = visibleArea(view);
    if (this.#atlas?.height !== side) this.#atlas = makeAtlas(side, palette);
    const [sprites, step] = [this.#sprites, cellOnScreen(view, 1, 0)];
    for (let y = area.y, slot = 0; y < area.y + area.height; y++) {
      let cell = cellOnScreen(view, area.x, y);
      for (let x = area.x; x < area.x + area.width; x++, slot++, cell += step) {
        const sprite =
          pressed.includes(cell) && canOpen(cells[cell]) ? PRESSED : spriteOf(scene, cell);
        const before = sprites[slot];
        if (sprite === before) continue;
        sprites[slot] = sprite;
        const opens = before === COVERED && isOpen(cells[cell]) && rippleFrom !== NO_CELL;
        // The clicked cell and its neighbours never wait: fast players read them at once.
        const ring = opens ? distance(view.board, rippleFrom, cell) - 2 : -1;
        if (ring >= 0) this.#ripple.add(cell, ring, now);
        else {
          this.#ripple.cells.delete(cell);
          this.#draw(cell, 1, sprite);
        }
      }
    }
  }

  /** Draws a sprite in the middle of its cell, at `share` of the full size. */
  #draw(cell: number, share: number, sprite?: number): void {
    if (!this.#painted || !this.#atlas) return;
    const { view } = this.#painted;
    const side = this.#atlas.height;
    const place = screenPlaceOf(view, cell);
    const inset = Math.floor((side * (1 - share)) / 2);
    const at = (axis: 'x' | 'y'): number =>
      Math.round(view[axis] * view.pixelRatio) + place[axis] * side + inset;
    const [source, drawn] = [(sprite ?? spriteOf(this.#painted, cell)) * side, side - inset * 2];
    this.#pen?.drawImage(this.#atlas, source, 0, side, side, at('x'), at('y'), drawn, drawn);
  }
}
