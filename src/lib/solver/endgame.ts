// With few layouts left, the game is searched whole: the best cell is the one that wins the most.
// Opening a cell parts the layouts by the number that it shows, and a part of one is won.
import { UNKNOWN, type Field } from './field.ts';
import { bitsIn, highBit, listLayouts, lowBit, type Layouts } from './layouts.ts';
import { grown } from './sweep.ts';

const MOST_LAYOUTS = 10_000;
/** Up to this many layouts every guess is tried, at every turn. */
export const MOST_LAYOUTS_IN_FULL = 200;
/** With more, only this many: of the ranked guesses at first, and of the safest after that. */
const FIRST_WIDTH = 6;
const LATER_WIDTH = 2;
/** In layouts looked at. */
const SEARCH_BUDGET = 1_000_000;
const IS_MINE = 9;
/** What a visit costs beyond its layouts. */
const VISIT_COST = 8;

// A set of layouts is a run of this stack, and its parts are laid out above it.
let stack = new Int32Array(4096);
let shown = new Uint8Array(1024);
/** A set is remembered by the sum of its layouts' tags. */
let tags = new Float64Array(0);

function makeTags(count: number): void {
  if (tags.length >= count) return;
  let state = 1;
  const next = (): number => (state = (state * 48_271) % 2_147_483_647);
  tags = Float64Array.from({ length: count * 2 }, () => next() * 128 + (next() % 128));
}

class Search {
  budget = SEARCH_BUDGET;
  readonly #width: number;
  readonly #low: Int32Array;
  readonly #high: Int32Array;
  readonly #lowAround: Int32Array;
  readonly #highAround: Int32Array;
  readonly #mines: Int32Array;
  /** A set's wins, or less than zero where that many is only known to be the most. */
  readonly #known = new Map<number, number>();
  #top: number;

  constructor(field: Field, { spots, low, high }: Layouts, width: number) {
    this.#width = width;
    this.#low = new Int32Array(low);
    this.#high = new Int32Array(high);
    this.#lowAround = new Int32Array(spots.length);
    this.#highAround = new Int32Array(spots.length);
    this.#mines = new Int32Array(spots.length);
    spots.forEach((spot, cell) => {
      for (const near of field.spotsAround(spot, field.maskAround(spot, UNKNOWN))) {
        this.#lowAround[cell] |= lowBit(spots.indexOf(near));
        this.#highAround[cell] |= highBit(spots.indexOf(near));
      }
    });
    this.#top = low.length;
    makeTags(low.length);
    shown = grown(shown, low.length);
    stack = grown(stack, low.length);
    for (let layout = 0; layout < low.length; layout++) stack[layout] = layout;
  }

  /** The cells in doubt, safest first, each as `mines * 64 + cell`. */
  #ranked(start: number, end: number): number[] {
    const mines = this.#mines.fill(0);
    for (let at = start; at < end; at++) {
      for (let bits = this.#low[stack[at]]; bits !== 0; bits &= bits - 1)
        mines[31 - Math.clz32(bits & -bits)]++;
      for (let bits = this.#high[stack[at]]; bits !== 0; bits &= bits - 1)
        mines[63 - Math.clz32(bits & -bits)]++;
    }
    this.budget -= (end - start) * 2 + mines.length;
    const ranks: number[] = [];
    for (let cell = 0; cell < mines.length; cell++) {
      if (mines[cell] === 0 || mines[cell] === end - start) continue;
      const rank = mines[cell] * 64 + cell;
      let at = ranks.length;
      for (; at > 0 && ranks[at - 1] > rank; at--) ranks[at] = ranks[at - 1];
      ranks[at] = rank;
    }
    return ranks;
  }

  /**
   * The layouts won by opening the cell, where that is above `floor`; else no fewer than are won.
   * 0 where it can show only one number: that teaches nothing, so it is never worth a risk.
   * The masks hold the cells that are still to be opened.
   */
  winsOpening(
    start: number,
    end: number,
    cell: number,
    low: number,
    high: number,
    floor: number,
  ): number {
    const lows = this.#low;
    const highs = this.#high;
    const lowAround = this.#lowAround[cell];
    const highAround = this.#highAround[cell];
    const lowOwn = lowBit(cell);
    const highOwn = highBit(cell);
    // Ten counters, which become the places where the parts end, and then the parts.
    const ends = this.#top;
    const first = ends + IS_MINE + 1;
    if (first + end - start > stack.length) stack = grown(stack, first + end - start);
    const sets = stack;
    for (let at = ends; at < first; at++) sets[at] = 0;
    this.budget -= end - start + VISIT_COST;
    for (let at = start; at < end; at++) {
      const lowMines = lows[sets[at]];
      const highMines = highs[sets[at]];
      const number =
        (lowMines & lowOwn) | (highMines & highOwn)
          ? IS_MINE
          : bitsIn(lowMines & lowAround) + (highAround && bitsIn(highMines & highAround));
      shown[at - start] = number;
      sets[ends + number]++;
    }
    let wins = end - start - sets[ends + IS_MINE];
    for (let number = 0, place = first; number <= IS_MINE; number++) {
      const size = sets[ends + number];
      if (size === wins && number < IS_MINE) return 0;
      sets[ends + number] = place;
      place += size;
    }
    for (let at = start; at < end; at++) sets[sets[ends + shown[at - start]]++] = sets[at];
    this.#top = first + wins;
    for (let number = 0, from = first; number < IS_MINE && wins > floor; number++) {
      const to = stack[ends + number];
      if (to - from > 1) {
        wins -= to - from;
        wins += this.#wins(from, to, low & ~lowOwn, high & ~highOwn, floor - wins);
      }
      from = to;
    }
    this.#top = ends;
    return wins;
  }

  #wins(start: number, end: number, low: number, high: number, floor: number): number {
    let lowMined = 0;
    let highMined = 0;
    let lowAlways = -1;
    let highAlways = -1;
    let key = 0;
    for (let at = start; at < end; at++) {
      const layout = stack[at];
      lowMined |= this.#low[layout];
      highMined |= this.#high[layout];
      lowAlways &= this.#low[layout];
      highAlways &= this.#high[layout];
      key += tags[layout];
    }
    let lowSafe = low & ~lowMined;
    let highSafe = high & ~highMined;
    while ((lowSafe | highSafe) !== 0) {
      const cell = lowSafe ? 31 - Math.clz32(lowSafe) : 63 - Math.clz32(highSafe);
      lowSafe &= ~lowBit(cell);
      highSafe &= ~highBit(cell);
      const doubtAround =
        (this.#lowAround[cell] & lowMined & ~lowAlways) |
        (this.#highAround[cell] & highMined & ~highAlways);
      if (doubtAround === 0) continue;
      const wins = this.winsOpening(
        start,
        end,
        cell,
        lowMined | lowSafe,
        highMined | highSafe,
        floor,
      );
      if (wins > 0) return wins;
    }
    if (end - start === 2) return 1;
    const known = this.#known.get(key);
    if (known !== undefined && (known > 0 || -known <= floor)) return Math.abs(known);
    let best = Math.max(1, floor);
    let tries = this.#width;
    for (const rank of this.#ranked(start, end)) {
      if (end - start - (rank >> 6) <= best || tries === 0 || this.budget < 0) break;
      const wins = this.winsOpening(start, end, rank & 63, lowMined, highMined, best);
      if (wins > 0) tries--;
      best = Math.max(best, wins);
    }
    this.#known.set(key, best > floor ? best : -best);
    return best;
  }
}

/**
 * The spot that wins the most of about `count` layouts, none being safe. The `ranked` guesses go
 * first, and the best so far is given when the budget runs out. Undefined where it is too large.
 */
export function searchEndgame(
  field: Field,
  count: number,
  ranked: readonly number[],
): number | undefined {
  const layouts = count < MOST_LAYOUTS ? listLayouts(field) : undefined;
  if (!layouts) return undefined;
  const { spots, low } = layouts;
  const isInFull = low.length <= MOST_LAYOUTS_IN_FULL;
  const search = new Search(field, layouts, isInFull ? Infinity : LATER_WIDTH);
  const lowCells = spots.reduce((mask, _, cell) => mask | lowBit(cell), 0);
  const highCells = spots.reduce((mask, _, cell) => mask | highBit(cell), 0);
  let best: number | undefined;
  let most = 0;
  for (const spot of isInFull ? new Set([...ranked, ...spots]) : ranked.slice(0, FIRST_WIDTH)) {
    const wins = search.winsOpening(0, low.length, spots.indexOf(spot), lowCells, highCells, most);
    if (search.budget < 0) break;
    if (wins > most) [best, most] = [spot, wins];
  }
  return best;
}
