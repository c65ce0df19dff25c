// Why a position is impossible: a smallest set of numbers that cannot all be true.
//
// Halving gives an irreducible set quickly. A smaller one is then sought by hitting sets: every
// conflict has a number from each set whose removal makes the rest possible, so the smallest set
// that meets all such repairs found so far is either a smallest conflict or leads to a new repair.
import { isOpen, type Cells } from '#lib/core/cell.ts';
import { columnOf, isSquares, rowOf, type Size } from '#lib/core/grid.ts';
import { analyse, analyseRegions, STEP_BUDGET } from './analysis.ts';
import { BIT_COUNT, CLUE, Field, SAFE } from './field.ts';
import { NO_TOTAL } from './no-total.ts';
import { regionsOf } from './regions.ts';

export interface Conflict {
  /** Open cells, in reading order. None where the total exceeds the covered cells. */
  readonly numbers: readonly number[];
  /** The numbers agree with each other, and clash only with the mine total. */
  readonly usesTotal: boolean;
  /** False where the step budget ran out, and a smaller set may exist. */
  readonly isSmallest: boolean;
}

interface Stated extends Size {
  readonly cells: Cells;
  /** Null or `NO_TOTAL` where it is not known. */
  readonly mines: number | null;
}

type Numbers = readonly number[];

/** What a trial costs besides its sweep and its cells, in the sweep's steps. */
const TRIAL_STEPS = 500;
/** Paring down may take this many budgets. Only a conflict of hundreds of numbers runs out. */
const PARING_STEPS = 10 * STEP_BUDGET;

/** The part of the board that the numbers can see, with their places in it. */
function cropped(position: Stated, numbers: Numbers): [Size & { cells: Cells }, Numbers] {
  let [left, top, right, bottom] = [position.width, position.height, 0, 0];
  for (const cell of numbers) {
    const [x, y] = [columnOf(position, cell), rowOf(position, cell)];
    [left, top] = [Math.min(left, Math.max(0, x - 1)), Math.min(top, Math.max(0, y - 1))];
    right = Math.max(right, Math.min(position.width, x + 2));
    bottom = Math.max(bottom, Math.min(position.height, y + 2));
  }
  const [width, height] = [right - left, bottom - top];
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * position.width + left;
    cells.set(position.cells.subarray(start, start + width), y * width);
  }
  const moved = numbers.map(
    (cell) => (rowOf(position, cell) - top) * width + columnOf(position, cell) - left,
  );
  return [{ width, height, cells }, moved];
}

class Search {
  steps = 0;
  /** Whether every question was answered in full. */
  isComplete = true;
  readonly #position: Stated;
  readonly #total: number;

  constructor(position: Stated, total: number) {
    this.#position = position;
    this.#total = total;
  }

  /** Whether these numbers are proved not to hold together. The other open cells are only safe. */
  clash(numbers: Numbers): boolean {
    const mines = this.#total;
    if (mines === NO_TOTAL && numbers.length === 0) return false;
    const [part, read] =
      mines === NO_TOTAL && isSquares(this.#position)
        ? cropped(this.#position, numbers)
        : [this.#position, numbers];
    const field = Field.of({ ...part, mines });
    field.state.forEach((state, spot) => state === CLUE && (field.state[spot] = SAFE));
    for (const cell of read) field.state[field.spotOf(cell)] = CLUE;
    field.applySinglesAndPairs();
    this.steps += TRIAL_STEPS + part.cells.length;
    if (field.isImpossible) return true;
    const { status, steps } =
      mines === NO_TOTAL ? analyseRegions(field, field.activeClues()) : analyse(field);
    this.steps += steps;
    if (mines === NO_TOTAL ? steps >= STEP_BUDGET : status === 'partial') this.isComplete = false;
    return status === 'impossible';
  }

  /** An irreducible part of `rest` that clashes together with `kept`, as the whole does. */
  pare(rest: Numbers, kept: Numbers = [], hasGrown = true): Numbers {
    if (this.steps > PARING_STEPS) return rest;
    if (hasGrown && this.clash(kept)) return [];
    if (rest.length <= 1) return rest;
    const [first, second] = [rest.slice(0, rest.length >> 1), rest.slice(rest.length >> 1)];
    const late = this.pare(second, [...kept, ...first]);
    return [...this.pare(first, [...kept, ...late], late.length > 0), ...late];
  }

  /** A smallest conflict among `all` with fewer than `limit` numbers, if one is found in time. */
  smaller(all: Numbers, limit: number, deadline: number): Numbers | undefined {
    const repairs: Numbers[] = [];
    for (let size = 0; size < limit;) {
      if (this.steps > deadline) break;
      const tried = this.#meet(repairs, size, deadline);
      if (!tried) size++;
      else if (this.clash(tried)) return tried;
      else {
        const others = all.filter((cell) => !tried.includes(cell));
        repairs.push(this.#leftOut([...tried], others, deadline));
        repairs.sort((a, b) => a.length - b.length);
      }
    }
    if (this.steps > deadline) this.isComplete = false;
    return undefined;
  }

  /** Adds to `held` all of `rest` that it can take, and returns the others. */
  #leftOut(held: number[], rest: Numbers, deadline: number): Numbers {
    if (this.steps > deadline) return rest;
    if (!this.clash([...held, ...rest])) {
      for (const cell of rest) held.push(cell);
      return [];
    }
    if (rest.length === 1) return rest;
    const halves = [rest.slice(0, rest.length >> 1), rest.slice(rest.length >> 1)];
    return halves.flatMap((half) => this.#leftOut(held, half, deadline));
  }

  /** At most `size` numbers, with one from each repair. */
  #meet(repairs: readonly Numbers[], size: number, deadline: number): Numbers | undefined {
    if (repairs.length === 0) return [];
    this.steps += repairs.length * 4;
    for (const cell of size > 0 ? repairs[0] : []) {
      if (this.steps > deadline) break;
      const unmet = repairs.filter((repair) => !repair.includes(cell));
      const others = this.#meet(unmet, size - 1, deadline);
      if (others) return [cell, ...others];
    }
    return undefined;
  }
}

/** The smallest conflict in any of the groups, or null where none clashes. */
function smallestAmong(
  position: Stated,
  total: number,
  groups: readonly Numbers[],
  budget: number,
): Conflict | null {
  const search = new Search(position, total);
  const clashing = groups.filter((group) => search.clash(group));
  if (clashing.length === 0) return null;
  search.steps = 0;
  let best = search.pare(clashing[0]);
  const deadline = search.steps + budget;
  for (const group of clashing) best = search.smaller(group, best.length, deadline) ?? best;
  return {
    numbers: best.toSorted((a, b) => a - b),
    usesTotal: total !== NO_TOTAL,
    isSmallest: search.isComplete,
  };
}

/**
 * Null where no contradiction is found. Flags prove nothing, and the total is blamed only where the
 * numbers agree without it. Past the `budget`, the set is one that no number can be left out of.
 */
export function conflictOf(position: Stated, budget = STEP_BUDGET): Conflict | null {
  const total = position.mines ?? NO_TOTAL;
  const field = Field.of({ ...position, mines: total });
  const crowded = position.cells.findIndex(
    (shown, cell) => isOpen(shown) && shown > BIT_COUNT[field.mask[field.spotOf(cell)]],
  );
  if (crowded >= 0) return { numbers: [crowded], usesTotal: false, isSmallest: true };
  const regions = regionsOf(field, field.activeClues())
    .map(({ clues }) => clues.map(({ spot }) => field.cellOf(spot)))
    .sort((a, b) => a.length - b.length);
  return (
    smallestAmong(position, NO_TOTAL, regions, budget) ??
    (total === NO_TOTAL ? null : smallestAmong(position, total, [regions.flat()], budget))
  );
}
