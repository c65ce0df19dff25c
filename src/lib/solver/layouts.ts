// Lists every way to lay mines in the last few cells, as bit masks.
import { BIT_COUNT, CLUE, UNKNOWN, type Field } from './field.ts';

/** A mask is two words, as bit operations work on 32 bits. */
const MOST_CELLS = 64;
/** In cells placed. */
const LISTING_BUDGET = 600_000;

/** Bit `i` of a layout is a mine in `spots[i]`: the first 32 in `low`, and the rest in `high`. */
export interface Layouts {
  readonly spots: readonly number[];
  readonly low: readonly number[];
  readonly high: readonly number[];
}

export const lowBit = (index: number): number => (index < 32 ? 1 << index : 0);
export const highBit = (index: number): number => (index < 32 ? 0 : 1 << index);

export function bitsIn(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The layouts of a field's unknown cells, or undefined where those are too many to list. */
export function listLayouts(field: Field): Layouts | undefined {
  if (field.unknown > MOST_CELLS) return undefined;
  // Cells that touch no clue go last, where they cannot multiply the dead ends.
  const isInterior = (spot: number): number => Number(field.maskAround(spot, CLUE) === 0);
  const spots = field.spotsThatAre(UNKNOWN).sort((a, b) => isInterior(a) - isInterior(b));
  const cluesOf = spots.map((spot) => field.spotsAround(spot, field.maskAround(spot, CLUE)));
  const need = field.need.slice();
  const room = field.mask.map((mask) => BIT_COUNT[mask]);
  const [low, high]: number[][] = [[], []];
  let budget = LISTING_BUDGET;

  function place(index: number, left: number, lowSoFar: number, highSoFar: number): void {
    if (budget-- < 0 || left < 0 || left > spots.length - index) return;
    if (index === spots.length || (left === 0 && cluesOf[index].length === 0)) {
      low.push(lowSoFar);
      high.push(highSoFar);
      return;
    }
    const clues = cluesOf[index];
    let canBeClear = true;
    let canBeMine = true;
    for (const clue of clues) {
      if (need[clue] > --room[clue]) canBeClear = false;
      if (need[clue] === 0) canBeMine = false;
    }
    if (canBeClear) place(index + 1, left, lowSoFar, highSoFar);
    if (canBeMine) {
      for (const clue of clues) need[clue]--;
      place(index + 1, left - 1, lowSoFar | lowBit(index), highSoFar | highBit(index));
      for (const clue of clues) need[clue]++;
    }
    for (const clue of clues) room[clue]++;
  }
  place(0, field.minesLeft, 0, 0);
  return budget < 0 ? undefined : { spots, low, high };
}
