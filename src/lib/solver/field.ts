// The solver's working copy of a board. A cell is a "spot" in a padded grid, so that looking two
// cells in any direction needs no bounds check. On other grids each spot has its own steps.
import { isOpen, type Cells } from '#lib/core/cell.ts';
import { cellCount, isSquares, neighbourTo, NO_CELL } from '#lib/core/grid.ts';
import { sameSize, specOf, type Spec } from '#lib/core/spec.ts';

/** All that the solver is told. Any cell that is not open is just covered: flags prove nothing. */
export interface Position extends Spec {
  readonly cells: Cells;
}

// A spot's state. The padding is 0.
export const UNKNOWN = 1;
/** Open, with its number known. */
export const CLUE = 2;
/** Proved safe, but still covered. */
export const SAFE = 3;
export const MINED = 4;

const PAD = 2;
const AROUND = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x || y);
const NEARBY = [-2, -1, 0, 1, 2]
  .flatMap((y) => [-2, -1, 0, 1, 2].map((x) => ({ x, y })))
  .filter(({ x, y }) => x || y);

/** For each nearby clue, the neighbours of ours that it does not touch. Both lists are symmetric. */
const OUT_OF_REACH = Uint8Array.from(NEARBY, (other) =>
  AROUND.reduce(
    (mask, { x, y }, bit) =>
      Math.abs(x - other.x) > 1 || Math.abs(y - other.y) > 1 ? mask | (1 << bit) : mask,
    0,
  ),
);

export const BIT_COUNT = Uint8Array.from(
  { length: 256 },
  (_, mask) => mask.toString(2).replaceAll('0', '').length,
);

/** `more` needs as many mines beyond `less` as it has cells of its own, given as neighbour masks. */
export interface Pair {
  readonly more: number;
  readonly less: number;
  readonly mines: number;
  readonly safe: number;
}

const STATE_OF_SHOWN = new Uint8Array(256).map((_, shown) => (isOpen(shown) ? CLUE : UNKNOWN));

const FOR_SINGLES = 1;
const FOR_PAIRS = 2;
const FOR_SETS = 4;

let offsets = { stride: 0, steps: new Int32Array(), nearby: new Int32Array() };

/** Fields come in runs of one size, and the last one's tables serve the next. */
function offsetsFor(stride: number): typeof offsets {
  if (offsets.stride === stride) return offsets;
  const [steps, nearby] = [AROUND, NEARBY].map((places) =>
    Int32Array.from(places, ({ x, y }) => y * stride + x),
  );
  return (offsets = { stride, steps, nearby });
}

let stepTable: { spec: Spec; steps: Int32Array } | undefined;

/** Eight steps for each spot. One with no neighbour at its end leads to spot 0, which is padding. */
function stepTableFor(field: Field): Int32Array {
  const { spec, state } = field;
  if (stepTable && sameSize(stepTable.spec, spec)) return stepTable.steps;
  const steps = Int32Array.from({ length: state.length * 8 }, (_, at) => -(at >> 3));
  for (let cell = 0; cell < cellCount(spec); cell++) {
    const spot = field.spotOf(cell);
    for (let bit = 0; bit < 8; bit++) {
      const neighbour = neighbourTo(spec, cell, bit);
      if (neighbour !== NO_CELL) steps[spot * 8 + bit] = field.spotOf(neighbour) - spot;
    }
  }
  stepTable = { spec: specOf(spec), steps };
  return steps;
}

export class Field {
  readonly spec: Spec;
  readonly stride: number;
  readonly state: Uint8Array;
  /** A clue's number, less the mines known around it. */
  readonly need: Int8Array;
  /** A clue's unknown neighbours, a bit each. */
  readonly mask: Uint8Array;
  unknown: number;
  minesLeft: number;
  /** Whether a cell has been proved safe and is waiting to be opened. */
  hasSafe = false;
  isImpossible = false;
  /** Set where `need` holds every cell's true number, so that a safe cell can open at once. */
  opensSafe = false;
  readonly #steps: Int32Array;
  readonly #stepTable: Int32Array | undefined;
  readonly #nearby: Int32Array;
  // A changed clue is tried alone, then in pairs, then in sets, each passing on what it leaves.
  readonly #queued: Uint8Array;
  readonly #singles: number[] = [];
  readonly #pairs: number[] = [];
  readonly #sets: number[] = [];

  constructor(spec: Spec) {
    this.spec = spec;
    this.stride = spec.width + PAD;
    ({ steps: this.#steps, nearby: this.#nearby } = offsetsFor(this.stride));
    const length = (spec.height + PAD * 2) * this.stride + PAD * 2;
    const memory = new ArrayBuffer(length * 4);
    this.state = new Uint8Array(memory, 0, length);
    this.need = new Int8Array(memory, length, length);
    this.mask = new Uint8Array(memory, length * 2, length);
    this.#queued = new Uint8Array(memory, length * 3, length);
    this.unknown = cellCount(spec);
    this.minesLeft = spec.mines;
    this.#stepTable = isSquares(spec) ? undefined : stepTableFor(this);
  }

  /** From a spot to its neighbour of each mask bit. */
  stepsAt(spot: number): Int32Array {
    return this.#stepTable ? this.#stepTable.subarray(spot * 8, spot * 8 + 8) : this.#steps;
  }

  static of(position: Position): Field {
    const field = new Field(position);
    const { width, height, cells } = position;
    const { state, need, mask, stride } = field;
    for (let row = 0, cell = 0; row < height; row++) {
      for (let spot = field.spotOf(cell), column = 0; column < width; column++, cell++, spot++) {
        state[spot] = STATE_OF_SHOWN[cells[cell]];
        need[spot] = cells[cell];
      }
    }
    const hasOwnSteps = !isSquares(position);
    // Of the states so far, only UNKNOWN is odd.
    const threeAt = (spot: number): number =>
      (state[spot - 1] & 1) | ((state[spot] & 1) << 1) | ((state[spot + 1] & 1) << 2);
    for (let spot = stride * PAD; spot < state.length; spot++) {
      if (state[spot] !== CLUE) continue;
      field.unknown--;
      const beside = (state[spot - 1] & 1) | ((state[spot + 1] & 1) << 1);
      mask[spot] = hasOwnSteps
        ? field.maskAround(spot, UNKNOWN)
        : threeAt(spot - stride) | (beside << 3) | (threeAt(spot + stride) << 5);
      if (mask[spot] !== 0 || need[spot] !== 0) field.revisit(spot);
    }
    return field;
  }

  spotOf(cell: number): number {
    const row = (cell / this.spec.width) | 0;
    return cell + (row + 1) * PAD + this.stride * PAD;
  }

  cellOf(spot: number): number {
    const inside = spot - PAD - this.stride * PAD;
    return inside - ((inside / this.stride) | 0) * PAD;
  }

  maskAround(spot: number, wanted: number): number {
    const { state } = this;
    const steps = this.stepsAt(spot);
    let mask = 0;
    for (let bit = 0; bit < 8; bit++) if (state[spot + steps[bit]] === wanted) mask |= 1 << bit;
    return mask;
  }

  spotsAround(spot: number, mask: number): number[] {
    const spots: number[] = [];
    const steps = this.stepsAt(spot);
    for (let bit = 0; bit < 8; bit++) if (mask & (1 << bit)) spots.push(spot + steps[bit]);
    return spots;
  }

  spotsThatAre(wanted: number): number[] {
    const spots: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++)
      if (this.state[spot] === wanted) spots.push(spot);
    return spots;
  }

  /** Whether it is a clue with unknown cells left to tell of. */
  isActive(spot: number): boolean {
    return this.state[spot] === CLUE && this.mask[spot] !== 0;
  }

  activeClues(): number[] {
    const clues: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) if (this.isActive(spot)) clues.push(spot);
    return clues;
  }

  /** Takes over what another field of the same size knows, with nothing waiting to be tried. */
  copy(other: Field): this {
    this.state.set(other.state);
    this.need.set(other.need);
    this.mask.set(other.mask);
    this.#queued.fill(0);
    this.#singles.length = this.#pairs.length = this.#sets.length = 0;
    this.unknown = other.unknown;
    this.minesLeft = other.minesLeft;
    this.hasSafe = this.isImpossible = false;
    return this;
  }

  revisit(clue: number): void {
    if (this.#queued[clue] & FOR_SINGLES) return;
    this.#queued[clue] |= FOR_SINGLES;
    this.#singles.push(clue);
  }

  settle(spot: number, as: number): void {
    const { state, need, mask } = this;
    if (state[spot] !== UNKNOWN) return;
    const steps = this.stepsAt(spot);
    const isMine = as === MINED ? 1 : 0;
    state[spot] = as === SAFE && this.opensSafe ? CLUE : as;
    this.unknown--;
    this.minesLeft -= isMine;
    if (state[spot] === CLUE) this.revisit(spot);
    else if (!isMine) this.hasSafe = true;
    for (let bit = 0; bit < 8; bit++) {
      const neighbour = spot + steps[bit];
      mask[neighbour] &= ~(128 >> bit);
      need[neighbour] -= isMine;
      if (state[neighbour] === CLUE) this.revisit(neighbour);
    }
  }

  /** Takes in a cell that has been opened since the field was made. */
  open(spot: number, number: number): void {
    this.settle(spot, SAFE);
    this.state[spot] = CLUE;
    this.need[spot] = number - BIT_COUNT[this.maskAround(spot, MINED)];
    this.mask[spot] = this.maskAround(spot, UNKNOWN);
    this.revisit(spot);
  }

  settleAround(spot: number, mask: number, as: number): void {
    const steps = this.stepsAt(spot);
    for (let bit = 0; mask >> bit; bit++) if (mask & (1 << bit)) this.settle(spot + steps[bit], as);
  }

  /** Draws every conclusion that one number allows. */
  applySingles(): void {
    const queued = this.#queued;
    for (let clue = this.#singles.pop(); clue !== undefined; clue = this.#singles.pop()) {
      queued[clue] &= ~FOR_SINGLES;
      if (this.state[clue] !== CLUE) continue;
      const need = this.need[clue];
      const mask = this.mask[clue];
      if (need < 0 || need > BIT_COUNT[mask]) this.isImpossible = true;
      else if (need === 0) this.settleAround(clue, mask, SAFE);
      else if (need === BIT_COUNT[mask]) this.settleAround(clue, mask, MINED);
      else if (!(queued[clue] & FOR_PAIRS)) {
        queued[clue] |= FOR_PAIRS;
        this.#pairs.push(clue);
      }
    }
  }

  /** What the clue proves together with each other one, or only the first such finding. */
  pairsWith(clue: number, most = Infinity): Pair[] {
    const pairs: Pair[] = [];
    if (this.#stepTable) {
      for (const other of this.#sharingWith(clue)) {
        if (pairs.length < most && this.isActive(other))
          this.#addPair(
            pairs,
            clue,
            other,
            this.#outOfReach(clue, other),
            this.#outOfReach(other, clue),
          );
      }
      return pairs;
    }
    for (let i = 0; i < 24 && pairs.length < most; i++) {
      const other = clue + this.#nearby[i];
      if (this.isActive(other))
        this.#addPair(pairs, clue, other, OUT_OF_REACH[i], OUT_OF_REACH[23 - i]);
    }
    return pairs;
  }

  /** The two masks are the neighbours of each that the other does not touch. */
  #addPair(pairs: Pair[], clue: number, other: number, onlyOurs: number, onlyTheirs: number): void {
    const { need, mask } = this;
    const ours = mask[clue] & onlyOurs;
    const theirs = mask[other] & onlyTheirs;
    if (ours === mask[clue] || (ours | theirs) === 0) return;
    const extra = need[clue] - need[other];
    if (extra === BIT_COUNT[ours])
      pairs.push({ more: clue, less: other, mines: ours, safe: theirs });
    else if (-extra === BIT_COUNT[theirs])
      pairs.push({ more: other, less: clue, mines: theirs, safe: ours });
  }

  /** The spots that touch one of the clue's unknown cells. Squares have `NEARBY` for this. */
  #sharingWith(clue: number): number[] {
    const around = this.spotsAround(clue, this.mask[clue]).flatMap((spot) =>
      this.spotsAround(spot, 255),
    );
    return [...new Set(around)].filter((spot) => spot !== clue);
  }

  #outOfReach(clue: number, other: number): number {
    const reached = this.spotsAround(other, 255);
    return this.stepsAt(clue).reduce(
      (mask, step, bit) => (reached.includes(clue + step) ? mask : mask | (1 << bit)),
      0,
    );
  }

  /** Draws one conclusion from two numbers, and returns whether there was one. */
  applyPair(): boolean {
    const queued = this.#queued;
    for (let clue = this.#pairs.pop(); clue !== undefined; clue = this.#pairs.pop()) {
      queued[clue] &= ~FOR_PAIRS;
      if (!this.isActive(clue)) continue;
      const pairs = this.pairsWith(clue, 1);
      if (pairs.length > 0) {
        const { more, less, mines, safe } = pairs[0];
        this.settleAround(more, mines, MINED);
        this.settleAround(less, safe, SAFE);
        this.revisit(clue);
        return true;
      }
      if (!(queued[clue] & FOR_SETS)) this.#sets.push(clue);
      queued[clue] |= FOR_SETS;
    }
    return false;
  }

  applySinglesAndPairs(): void {
    do this.applySingles();
    while (!this.isImpossible && this.applyPair());
  }

  /** The clues that have changed since this was last asked, and that no pair could use. */
  takeChanged(): number[] {
    for (const clue of this.#sets) this.#queued[clue] &= ~FOR_SETS;
    return this.#sets.splice(0).filter((clue) => this.isActive(clue));
  }
}
