// Sweeps a region group by group. A state is what the half-finished clues still need, and an edge
// puts some mines in one group, so that every layout of the region is a path through the graph.
import { narrowOrder } from './order.ts';
import type { Group, Region } from './regions.ts';

export interface Swept {
  readonly groups: readonly Group[];
  /** The edges of group `i` run from `firstEdge[i]` up to `firstEdge[i + 1]`. */
  readonly firstEdge: readonly number[];
  /** The states before group `i` run from `firstState[i]` up to `firstState[i + 1]`. */
  readonly firstState: readonly number[];
}

/** A need is at most 7, since 8 leaves nothing to sweep. A key is two words of ten needs. */
const NEED_BITS = 3;
const SLOTS_PER_WORD = 10;
const SLOTS = 2 * SLOTS_PER_WORD;

export function grown<T extends Int32Array | Uint8Array | Float64Array>(
  array: T,
  length: number,
): T {
  if (array.length >= length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.ceil(length * 1.5));
  larger.set(array);
  return larger;
}

/** One graph's memory serves every position in turn, which keeps a small one to microseconds. */
class Graph {
  states = 0;
  edges = 0;
  /** Edges made since `clear`, dead ends included: the measure of work. */
  work = 0;
  from = new Int32Array(1024);
  to = new Int32Array(1024);
  mines = new Uint8Array(1024);
  /** Whether a state lies on a whole path. */
  isLive = new Uint8Array(1024);
  #keys = new Int32Array(2048);
  #table = new Int32Array(1024);
  #freeSlots = 0;
  // For each clue of the group in hand: its word, its shift, and its cells still to come.
  readonly #touched = new Int32Array(24);

  clear(): void {
    this.states = this.edges = this.work = 0;
  }

  /** Marks what each group can hold. `tooHard` means that it would pass `mostWork`. */
  sweep(region: Region, mostWork: number): Swept | 'impossible' | 'tooHard' {
    const groups = narrowOrder(region);
    for (const clue of region.clues) clue.passed = 0;
    this.#freeSlots = (1 << SLOTS) - 1;
    this.#makeRoom(1);
    this.#keys[this.states * 2] = this.#keys[this.states * 2 + 1] = 0;
    const firstState = [this.states++, this.states];
    const firstEdge = [this.edges];
    for (let i = 0; i < groups.length; i++) {
      const mostNew = (this.states - firstState[i]) * (groups[i].spots.length + 1);
      if (this.work + mostNew > mostWork || !this.#takeSlots(groups[i])) {
        [this.states, this.edges] = [firstState[0], firstEdge[0]];
        return 'tooHard';
      }
      this.#makeRoom(mostNew);
      this.#extend(groups[i], firstState[i], mostNew);
      if (this.states === firstState[i + 1]) return 'impossible';
      firstState.push(this.states);
      firstEdge.push(this.edges);
    }
    this.#prune(groups, firstEdge, firstState[0]);
    return { groups, firstEdge, firstState };
  }

  #makeRoom(count: number): void {
    if (this.edges + count > this.from.length) {
      this.from = grown(this.from, this.edges + count);
      this.to = grown(this.to, this.edges + count);
      this.mines = grown(this.mines, this.edges + count);
    }
    if (this.states + count > this.isLive.length) {
      this.isLive = grown(this.isLive, this.states + count);
      this.#keys = grown(this.#keys, this.isLive.length * 2);
    }
  }

  #takeSlots({ clues }: Group): boolean {
    for (const clue of clues) {
      if (clue.passed > 0) continue;
      if (this.#freeSlots === 0) return false;
      clue.slot = 31 - Math.clz32(this.#freeSlots & -this.#freeSlots);
      this.#freeSlots ^= 1 << clue.slot;
    }
    return true;
  }

  #extend({ clues, spots }: Group, first: number, mostNew: number): void {
    const touched = this.#touched;
    let [lowStart, highStart, lowUnit, highUnit] = [0, 0, 0, 0];
    for (let i = 0; i < clues.length; i++) {
      const clue = clues[i];
      const word = clue.slot < SLOTS_PER_WORD ? 0 : 1;
      const shift = (clue.slot - word * SLOTS_PER_WORD) * NEED_BITS;
      const start = clue.passed === 0 ? clue.need << shift : 0;
      if (word === 0) [lowStart, lowUnit] = [lowStart + start, lowUnit + (1 << shift)];
      else [highStart, highUnit] = [highStart + start, highUnit + (1 << shift)];
      clue.passed += spots.length;
      if (clue.passed === clue.size) this.#freeSlots |= 1 << clue.slot;
      touched[i * 3] = word;
      touched[i * 3 + 1] = shift;
      touched[i * 3 + 2] = clue.size - clue.passed;
    }

    const tableShift = Math.clz32(mostNew);
    const tableSize = 2 ** (32 - tableShift);
    if (tableSize > this.#table.length) this.#table = new Int32Array(tableSize);
    const table = this.#table;
    for (let i = 0; i < tableSize; i++) table[i] = 0;
    const { from, to, mines } = this;
    const keys = this.#keys;
    const end = this.states;
    let { states, edges } = this;
    for (let state = first; state < end; state++) {
      const low = keys[state * 2] + lowStart;
      const high = keys[state * 2 + 1] + highStart;
      let least = 0;
      let most = spots.length;
      for (let i = 0; i < clues.length * 3; i += 3) {
        const need = ((touched[i] ? high : low) >> touched[i + 1]) & 7;
        if (need < most) most = need;
        if (need - touched[i + 2] > least) least = need - touched[i + 2];
      }
      for (let count = least; count <= most; count++) {
        const nextLow = low - count * lowUnit;
        const nextHigh = high - count * highUnit;
        let at = Math.imul(nextLow ^ Math.imul(nextHigh, 0x85ebca6b), 0x9e3779b1) >>> tableShift;
        let next = table[at];
        while (next !== 0 && (keys[next * 2] !== nextLow || keys[next * 2 + 1] !== nextHigh)) {
          at = (at + 1) & (tableSize - 1);
          next = table[at];
        }
        if (next === 0) {
          next = table[at] = states++;
          keys[next * 2] = nextLow;
          keys[next * 2 + 1] = nextHigh;
        }
        from[edges] = state;
        to[edges] = next;
        mines[edges++] = count;
      }
    }
    this.work += edges - this.edges;
    this.states = states;
    this.edges = edges;
  }

  /** Drops the edges that lead to dead ends; what is left shows what each group can hold. */
  #prune(groups: readonly Group[], firstEdge: number[], start: number): void {
    const { from, to, mines, isLive } = this;
    for (let state = start; state < this.states; state++) isLive[state] = 0;
    isLive[this.states - 1] = 1;
    for (let edge = this.edges - 1; edge >= firstEdge[0]; edge--)
      isLive[from[edge]] |= isLive[to[edge]];
    let kept = firstEdge[0];
    for (let i = 0, edge = kept; i < groups.length; i++) {
      const group = groups[i];
      for (; edge < firstEdge[i + 1]; edge++) {
        if (!isLive[to[edge]]) continue;
        if (mines[edge] > 0) group.canHoldMine = true;
        if (mines[edge] < group.spots.length) group.canBeClear = true;
        from[kept] = from[edge];
        to[kept] = to[edge];
        mines[kept++] = mines[edge];
      }
      firstEdge[i + 1] = kept;
    }
    this.edges = kept;
  }
}

export const graph = new Graph();
