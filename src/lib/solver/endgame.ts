// With few layouts left, the game is searched whole: the best cell is the one that wins the most.
import { BIT_COUNT, CLUE, UNKNOWN, type Field } from './field.ts';

export const MOST_ENDGAME_LAYOUTS = 1000;
const MOST_CELLS = 64;
/** In cells of layouts looked at. */
const SEARCH_BUDGET = 1_500_000;
const IS_MINE = 9;

/** For each layout, what each spot would show beyond the mines already known, or `IS_MINE`. */
function listLayouts(field: Field, spots: readonly number[]): Uint8Array[] | undefined {
  const around = (state: number): number[][] =>
    spots.map((spot) => field.spotsAround(spot, field.maskAround(spot, state)));
  const cluesOf = around(CLUE);
  const neighbours = around(UNKNOWN).map((list) => list.map((spot) => spots.indexOf(spot)));
  const need = field.need.slice();
  const room = field.mask.map((mask) => BIT_COUNT[mask]);
  const mined: number[] = [];
  const layouts: Uint8Array[] = [];
  let budget = SEARCH_BUDGET / 10;

  function place(index: number): void {
    const left = field.minesLeft - mined.length;
    if (budget-- < 0 || left < 0 || left > spots.length - index) return;
    if (index === spots.length) {
      const shown = new Uint8Array(spots.length);
      for (const mine of mined) for (const neighbour of neighbours[mine]) shown[neighbour]++;
      for (const mine of mined) shown[mine] = IS_MINE;
      return void layouts.push(shown);
    }
    const clues = cluesOf[index];
    for (const clue of clues) room[clue]--;
    if (clues.every((clue) => need[clue] <= room[clue])) place(index + 1);
    if (clues.every((clue) => need[clue] > 0)) {
      for (const clue of clues) need[clue]--;
      mined.push(index);
      place(index + 1);
      mined.pop();
      for (const clue of clues) need[clue]++;
    }
    for (const clue of clues) room[clue]++;
  }
  place(0);
  return budget < 0 ? undefined : layouts;
}

class Search {
  budget = SEARCH_BUDGET;
  readonly #layouts: readonly Uint8Array[];
  /** A set of layouts is remembered by the sum of their tags, which are spread over 42 bits. */
  readonly #tags: readonly number[];
  readonly #known = new Map<number, number>();

  constructor(layouts: readonly Uint8Array[]) {
    this.#layouts = layouts;
    let state = 1;
    const next = (): number => (state = (state * 48_271) % 2_147_483_647);
    this.#tags = layouts.map(() => next() * 2048 + (next() % 2048));
  }

  /** How many of these layouts the best play wins, and the cell that it opens first. */
  best(set: readonly number[], cells: readonly number[]): { wins: number; cell: number } {
    this.budget -= set.length * cells.length;
    const telling: { cell: number; safe: number }[] = [];
    for (const cell of cells) {
      let safe = 0;
      let values = 0;
      for (const layout of set) {
        const shown = this.#layouts[layout][cell];
        if (shown === IS_MINE) continue;
        safe++;
        values |= 1 << shown;
      }
      // A cell that can show only one number teaches nothing, so it is never worth a risk.
      if (values & (values - 1)) telling.push({ cell, safe });
    }
    telling.sort((a, b) => b.safe - a.safe);
    const rest = telling.map(({ cell }) => cell);
    let best = { wins: 1, cell: -1 };
    for (const { cell, safe } of telling) {
      if (safe <= best.wins || this.budget < 0) break;
      const wins = this.#winsOpening(set, cell, rest, safe - best.wins);
      if (wins > best.wins) best = { wins, cell };
      if (safe === set.length) break;
    }
    return best;
  }

  /** Gives up, with 0, once it has lost `spare` of the layouts that survive the click. */
  #winsOpening(
    set: readonly number[],
    cell: number,
    cells: readonly number[],
    spare: number,
  ): number {
    const parts: (number[] | undefined)[] = [];
    for (const layout of set) {
      const shown = this.#layouts[layout][cell];
      if (shown !== IS_MINE) (parts[shown] ??= []).push(layout);
    }
    let wins = 0;
    for (const part of parts) {
      if (!part) continue;
      const won = part.length === 1 ? 1 : this.#wins(part, cells);
      wins += won;
      if ((spare -= part.length - won) <= 0) return 0;
    }
    return wins;
  }

  #wins(set: readonly number[], cells: readonly number[]): number {
    let key = 0;
    for (const layout of set) key += this.#tags[layout];
    const wins = this.#known.get(key) ?? this.best(set, cells).wins;
    this.#known.set(key, wins);
    return wins;
  }
}

/** The spot that wins the most layouts. Undefined where the search is too large, or all are equal. */
export function searchEndgame(field: Field): number | undefined {
  if (field.unknown > MOST_CELLS) return undefined;
  const isInterior = (spot: number): number => Number(field.maskAround(spot, CLUE) === 0);
  const spots = field.spotsThatAre(UNKNOWN).sort((a, b) => isInterior(a) - isInterior(b));
  const layouts = listLayouts(field, spots);
  if (!layouts) return undefined;
  const search = new Search(layouts);
  const { cell } = search.best([...layouts.keys()], [...spots.keys()]);
  return search.budget < 0 ? undefined : spots[cell];
}
