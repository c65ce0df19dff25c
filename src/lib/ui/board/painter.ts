import { canOpen, COVERED, isOpen, type Cells } from '#lib/core/cell.ts';
import { cellCount, distance, NO_CELL } from '#lib/core/grid.ts';
import type { Palette } from '../art/palettes.ts';
import { loadPictures, makeAtlas, PRESSED } from '../art/sprites.ts';
import type { Overview } from './overview.ts';
import { cellOnScreen, SMALLEST_DRAWN_SIDE, visibleArea, type Viewport } from './viewport.ts';

export interface Scene {
  readonly view: Viewport;
  readonly cells: Cells;
  readonly palette: Palette;
  /** Cells that have just opened ripple outward from here; `NO_CELL` for no motion. */
  readonly rippleFrom: number;
}

const UNPAINTED = 255;
const RIPPLE_MS_PER_CELL = 14;
const LONGEST_RIPPLE_DELAY = 200;
const SHRINK_MS = 110;

const isPanOf = (a: Viewport, b: Viewport): boolean =>
  a.frame === b.frame && a.side === b.side && a.side >= SMALLEST_DRAWN_SIDE;

function unpainted(view: Viewport): Uint8Array {
  const isDrawn = view.side >= SMALLEST_DRAWN_SIDE;
  return new Uint8Array(isDrawn ? cellCount(visibleArea(view)) : 0).fill(UNPAINTED);
}

/** Paints the visible cells from a sprite atlas, once a frame, and only those that changed. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  #scene: Scene | undefined;
  #painted: Scene | undefined;
  #pressed: readonly number[] = [];
  #awaitsFrame = false;
  #atlas: HTMLCanvasElement | undefined;
  #spare: OffscreenCanvas | undefined;
  #overview: Overview | undefined;
  /** The sprite now on the canvas, for each visible cell. */
  #sprites: Uint8Array = new Uint8Array();
  /** For each rippling cell, when its cover starts to shrink. */
  readonly #ripples = new Map<number, number>();

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    void loadPictures().then(() => {
      this.#painted = this.#atlas = undefined;
      if (this.#scene) this.show(this.#scene);
    });
  }

  show(scene: Scene): void {
    this.#scene = scene;
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestAnimationFrame((now) => {
      this.#awaitsFrame = false;
      if (this.#scene) this.#paint(this.#scene, now);
    });
  }

  /** Shows these cells pushed in, and returns whether that is a change. */
  press(cells: readonly number[]): boolean {
    if (String(cells) === String(this.#pressed)) return false;
    this.#pressed = cells;
    if (this.#scene) this.show(this.#scene);
    return true;
  }

  stop(): void {
    this.#scene = undefined;
  }

  #paint(scene: Scene, now: number): void {
    const { view, palette } = scene;
    const pen = this.#canvas.getContext('2d', { alpha: false });
    if (!pen) return;
    const before = palette === this.#painted?.palette ? this.#painted.view : undefined;
    if (!before) this.#atlas = undefined;
    if (before !== view) {
      if (before && isPanOf(view, before) && this.#ripples.size === 0)
        this.#slide(pen, before, view);
      else this.#clear(pen, scene);
    }
    if (view.side < SMALLEST_DRAWN_SIDE) this.#paintFromAfar(pen, scene);
    else this.#paintCells(pen, scene, now);
    this.#painted = scene;
    if (this.#ripples.size > 0) this.show(scene);
  }

  #clear(pen: CanvasRenderingContext2D, { view, palette }: Scene): void {
    const width = Math.round(view.frame.width * view.pixelRatio);
    const height = Math.round(view.frame.height * view.pixelRatio);
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
    pen.imageSmoothingEnabled = false;
    pen.fillStyle = palette.open;
    pen.fillRect(0, 0, width, height);
    this.#ripples.clear();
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

  #paintFromAfar(pen: CanvasRenderingContext2D, scene: Scene): void {
    if (this.#overview) return this.#overview.paint(pen, scene);
    void import('./overview.ts').then(({ Overview }) => {
      this.#overview ??= new Overview();
      if (this.#scene) this.show(this.#scene);
    });
  }

  #paintCells(pen: CanvasRenderingContext2D, scene: Scene, now: number): void {
    const { view, cells, rippleFrom } = scene;
    const pressed = this.#pressed;
    const side = Math.round(view.side * view.pixelRatio);
    const area = visibleArea(view);
    if (this.#atlas?.height !== side) this.#atlas = makeAtlas(side, scene.palette);
    const atlas = this.#atlas;
    const left = Math.round(view.x * view.pixelRatio);
    const top = Math.round(view.y * view.pixelRatio);
    const draw = (sprite: number, x: number, y: number, inset = 0): void => {
      const drawn = side - inset * 2;
      const [atX, atY] = [left + x * side + inset, top + y * side + inset];
      pen.drawImage(atlas, sprite * side, 0, side, side, atX, atY, drawn, drawn);
    };

    const [sprites, step] = [this.#sprites, cellOnScreen(view, 1, 0)];
    for (let y = area.y, slot = 0; y < area.y + area.height; y++) {
      let cell = cellOnScreen(view, area.x, y);
      for (let x = area.x; x < area.x + area.width; x++, slot++, cell += step) {
        const sprite = pressed.includes(cell) && canOpen(cells[cell]) ? PRESSED : cells[cell];
        const before = sprites[slot];
        if (sprite === before && !this.#ripples.has(cell)) continue;
        sprites[slot] = sprite;
        if (sprite !== before) {
          const away = rippleFrom === NO_CELL ? 0 : distance(view.board, rippleFrom, cell);
          // The clicked cell and its neighbours never wait: fast players read them at once.
          if (before === COVERED && isOpen(sprite) && away >= 2) {
            const delay = Math.min(LONGEST_RIPPLE_DELAY, (away - 2) * RIPPLE_MS_PER_CELL);
            this.#ripples.set(cell, now + delay);
          } else {
            this.#ripples.delete(cell);
            draw(sprite, x, y);
          }
        }
        const since = now - (this.#ripples.get(cell) ?? Infinity);
        if (since < 0) continue;
        draw(sprite, x, y);
        if (since < SHRINK_MS) draw(COVERED, x, y, Math.round((side * since) / SHRINK_MS / 2));
        else this.#ripples.delete(cell);
      }
    }
  }
}
