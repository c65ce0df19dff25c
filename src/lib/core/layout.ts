import { cellsShowing, MINE } from './cell.ts';
import { cellCount, forNeighbours, type Size } from './grid.ts';
import { refuse } from './problem.ts';
import type { Random } from './random.ts';
import type { Spec } from './spec.ts';

/** What lies under each cell: its number, or `MINE`. */
export type Layout = Uint8Array;

export function layoutOf(size: Size, mineCells: Iterable<number>): Layout {
  const layout = new Uint8Array(cellCount(size));
  const countMine = (cell: number): void => {
    if (layout[cell] !== MINE) layout[cell]++;
  };
  for (const cell of mineCells) {
    layout[cell] = MINE;
    forNeighbours(size, cell, countMine);
  }
  return layout;
}

export const mineCellsOf = (layout: Layout): number[] => cellsShowing(layout, MINE);

/** Lays mines uniformly among the cells that are not in `keepClear`. */
export function layMines(spec: Spec, random: Random, keepClear: readonly number[] = []): Layout {
  const [UNPICKED, PICKED, KEPT] = [0, 1, 2];
  const picks = new Uint8Array(cellCount(spec));
  for (const cell of keepClear) picks[cell] = KEPT;
  const room = picks.length - keepClear.length;
  if (spec.mines > room) throw new RangeError(`${spec.mines} mines do not fit in ${room} cells`);
  // Picking whichever kind is rarer bounds the redraws on a crowded board.
  const picksMines = spec.mines * 2 <= room;
  for (let left = picksMines ? spec.mines : room - spec.mines; left > 0;) {
    const cell = random(picks.length);
    if (picks[cell] !== UNPICKED) continue;
    picks[cell] = PICKED;
    left--;
  }
  return layoutOf(spec, cellsShowing(picks, picksMines ? PICKED : UNPICKED));
}

const DIGITS = '0123456789abcdefghijklmnopqrstuv';
const CELLS_PER_DIGIT = 5;
const FIRST_BIT = 16;

export const mineTextLength = (size: Size): number => Math.ceil(cellCount(size) / CELLS_PER_DIGIT);

/** Five cells a base-32 digit, the first in the highest bit: the `m` of a board link. */
export function makeMineText(layout: Layout): string {
  const codes = new Uint8Array(Math.ceil(layout.length / CELLS_PER_DIGIT));
  for (let i = 0; i < codes.length; i++) {
    let digit = 0;
    for (let bit = 0; bit < CELLS_PER_DIGIT; bit++) {
      if (layout[i * CELLS_PER_DIGIT + bit] === MINE) digit |= FIRST_BIT >> bit;
    }
    codes[i] = DIGITS.charCodeAt(digit);
  }
  return new TextDecoder().decode(codes);
}

/** The cells that hold mines. Missing digits mean no mines. */
export function parseMineText({ width, height }: Size, text: string): number[] {
  const mineCells: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const digit = DIGITS.indexOf(text[i]);
    if (digit < 0) refuse({ code: 'badMineDigit', text: text[i] });
    for (let bit = 0; bit < CELLS_PER_DIGIT; bit++) {
      if (!(digit & (FIRST_BIT >> bit))) continue;
      const cell = i * CELLS_PER_DIGIT + bit;
      if (cell >= width * height) refuse({ code: 'minesPastBoard', width, height });
      mineCells.push(cell);
    }
  }
  return mineCells;
}
