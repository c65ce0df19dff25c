// What a cell shows, one byte each. The values 0 to 8 are open cells with their number.
export const COVERED = 9;
export const FLAG = 10;
export const QUESTION = 11;
export const MINE = 12;
export const EXPLODED = 13;
export const WRONG_FLAG = 14;

/** What the player sees, in row-major order. */
export type Cells = Uint8Array;

export const isOpen = (shown: number): boolean => shown < COVERED;
export const isNumber = (shown: number): boolean => shown > 0 && shown < COVERED;
/** A flag protects its cell; a question mark does not. */
export const canOpen = (shown: number): boolean => shown === COVERED || shown === QUESTION;
export const canMark = (shown: number): boolean => canOpen(shown) || shown === FLAG;

export function cellsShowing(cells: Cells, shown: number): number[] {
  const found: number[] = [];
  for (let at = cells.indexOf(shown); at >= 0; at = cells.indexOf(shown, at + 1)) found.push(at);
  return found;
}

const NAMES = ['covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag'];

/** The public name of a cell's state, as in `data-cell`. */
export const cellName = (shown: number): string => NAMES[shown - COVERED] ?? String(shown);
