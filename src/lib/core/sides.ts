// A position may be only a part of its board. Each of its sides is then a wall, or open.
import { COVERED, type Cells } from './cell.ts';
import { columnOf, rowOf, type Size } from './grid.ts';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export interface Part extends Size {
  readonly cells: Cells;
  /** In the order of `SIDES`. Without any, it is a whole board. */
  readonly openSides?: readonly Side[];
}

export const isPart = ({ openSides = [] }: Part): boolean => openSides.length > 0;

/** These sides open, and the others walls. A whole board names none. */
export function withOpenSides<Some extends Part>(part: Some, sides: readonly Side[]): Some {
  const openSides = SIDES.filter((side) => sides.includes(side));
  return { ...part, openSides: openSides.length > 0 ? openSides : undefined };
}

/** Each of these sides a wall if it was open, and open if it was a wall. */
export const withTurned = <Some extends Part>(part: Some, sides: readonly Side[]): Some =>
  withOpenSides(
    part,
    SIDES.filter((side) => sides.includes(side) !== (part.openSides ?? []).includes(side)),
  );

/** The sides that a cell lies on. */
export function sidesAt(size: Size, cell: number): Side[] {
  const [row, column] = [rowOf(size, cell), columnOf(size, cell)];
  const isOn = [row === 0, column === size.width - 1, row === size.height - 1, column === 0];
  return SIDES.filter((_, at) => isOn[at]);
}

export interface Padded extends Part {
  /** Where each cell of the part now is. */
  readonly places: readonly number[];
}

/** With a row of unknown cells beyond each open side. What that proves is true of the whole board. */
export function padded(part: Part, openSides = part.openSides ?? []): Padded {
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
