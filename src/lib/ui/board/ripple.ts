const MS_PER_CELL = 14;
const LONGEST_DELAY_MS = 200;
const GROW_MS = 110;

/** Times the cells of an opening, which grow over their covers from the click outward. */
export class Ripple {
  /** The cells still to finish, each with the time at which it starts to grow. */
  readonly cells = new Map<number, number>();
  readonly #draw: (cell: number, grown: number) => void;
  #isRunning = false;
  #givesWay = false;
  #gaveWay = false;

  /** `draw` gets a share from 0 to 1, and always 1 in the end. */
  constructor(draw: (cell: number, grown: number) => void) {
    this.#draw = draw;
  }

  /** `ring` counts cells outward from the first that ripple. */
  add(cell: number, ring: number): void {
    this.cells.set(cell, performance.now() + Math.min(LONGEST_DELAY_MS, ring * MS_PER_CELL));
    if (!this.#isRunning) this.#goOn();
  }

  /** Leaves the next frame to an input's own cells, though never two frames running. */
  giveWay(): void {
    this.#givesWay = !this.#gaveWay;
  }

  #goOn(): void {
    this.#isRunning = this.cells.size > 0;
    if (this.#isRunning) requestAnimationFrame((now) => this.#step(now));
  }

  #step(now: number): void {
    this.#gaveWay = this.#givesWay;
    this.#givesWay = false;
    for (const [cell, start] of this.#gaveWay ? [] : this.cells) {
      const grown = Math.min(1, (now - start) / GROW_MS);
      if (grown > 0) this.#draw(cell, grown);
      if (grown === 1) this.cells.delete(cell);
    }
    this.#goOn();
  }
}
