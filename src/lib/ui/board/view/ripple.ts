const MS_PER_CELL = 14;
const LONGEST_DELAY_MS = 200;
const GROW_MS = 110;

/** Times the cells of an opening, which grow over their covers from the click outward. */
export class Ripple {
  /** The cells still to finish, each with the time at which it starts to grow. */
  readonly cells = new Map<number, number>();

  /** `ring` counts cells outward from the first that ripple. */
  add(cell: number, ring: number, now: number): void {
    this.cells.set(cell, now + Math.min(LONGEST_DELAY_MS, ring * MS_PER_CELL));
  }

  /** `draw` gets a share from 0 to 1, and always 1 in the end. */
  step(now: number, draw: (cell: number, grown: number) => void): void {
    for (const [cell, start] of this.cells) {
      const grown = Math.min(1, (now - start) / GROW_MS);
      if (grown > 0) draw(cell, grown);
      if (grown === 1) this.cells.delete(cell);
    }
  }
}
