// What the rules of the game say of a board that may go on beyond its open sides.
import { isNumber, type Cells } from '#lib/core/cell.ts';
import { neighbours, type Size } from '#lib/core/grid.ts';
import { padded, type Side } from '#lib/core/sides.ts';
import { conflictOf } from '#lib/solver/conflict.ts';
import { certainCells } from '#lib/solver/no-total.ts';

export interface Outline extends Size {
  readonly openSides: readonly Side[];
}

/** A board as it is being named. Its cells change in place. */
export interface Labelling extends Outline {
  readonly cells: Cells;
}

/** How many of a cell's neighbours lie beyond an open side. */
export function unseenAround({ width, height, openSides }: Outline, cell: number): number {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  const [left, right, top, bottom] = [x === 0, x === width - 1, y === 0, y === height - 1];
  if (!left && !right && !top && !bottom) return 0;
  const walled = (isAt: boolean, side: Side): number => Number(isAt && !openSides.includes(side));
  return (
    (3 - walled(left, 'left') - walled(right, 'right')) *
      (3 - walled(top, 'top') - walled(bottom, 'bottom')) -
    (3 - Number(left) - Number(right)) * (3 - Number(top) - Number(bottom))
  );
}

export const isBesideNumber = (labelling: Labelling, cell: number): boolean =>
  neighbours(labelling, cell).some((near) => isNumber(labelling.cells[near]));

export const isPossible = (labelling: Labelling): boolean =>
  certainCells(padded(labelling, labelling.openSides)).status !== 'impossible';

/** 0 for a cell that is surely safe, 1 for a sure mine, and NaN for the rest. */
export function chancesOf(labelling: Labelling): number[] {
  const whole = padded(labelling, labelling.openSides);
  const { chances } = certainCells(whole);
  return whole.places.map((place) => chances[place]);
}

/** Numbers that cannot all be true. */
export function clashingCells(labelling: Labelling): number[] {
  const whole = padded(labelling, labelling.openSides);
  const numbers = conflictOf({ ...whole, mines: null })?.numbers ?? [];
  return numbers.map((place) => whole.places.indexOf(place));
}
