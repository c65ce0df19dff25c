// A position may be only a part of its board. Each of its sides is then a wall, or open.
import { COVERED, type Cells } from './cell.ts';
import type { Size } from './grid.ts';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export interface Part extends Size {
  readonly cells: Cells;
  /** In the order of `SIDES`. Without any, it is a whole board. */
  readonly openSides?: readonly Side[];
}

export const isPart = ({ openSides = [] }: Part): boolean => openSides.length > 0;

export interface Padded extends Part {
  /** Where each cell of the part now is. */
  readonly places: readonly number[];
}

/** With a row of unknown cells beyond each open side. What that proves is true of the whole board. */
export function padded(part: Part, openSides: readonly Side[]): Padded {
  const [top, right, bottom, left] = SIDES.map((side) => Number(openSides.includes(side)));
  const [width, height] = [part.width + left + right, part.height + top + bottom];
  const cells = new Uint8Array(width * height).fill(COVERED);
  const places = Array.from(part.cells, (shown, cell) => {
    const place = (Math.floor(cell / part.width) + top) * width + (cell % part.width) + left;
    cells[place] = shown;
    return place;
  });
  return { width, height, cells, places };
}
