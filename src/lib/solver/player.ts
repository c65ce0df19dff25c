// Plays a layout by proof alone, to find out whether it needs a guess.
import { cellsShowing, COVERED } from '#lib/core/cell.ts';
import { cellCount } from '#lib/core/grid.ts';
import { PROOF_GRADES, type ProofGrade } from '#lib/core/rules.ts';
import type { Spec } from '#lib/core/spec.ts';
import { analyse, analyseRegions, settleCertain } from './analysis.ts';
import { CLUE, Field, MINED, SAFE, UNKNOWN } from './field.ts';

/** A board that takes more than this to prove is no fun to prove either. */
const STEP_BUDGET = 200_000;

export class Player {
  readonly field: Field;
  /** The layout, by spot. Only opening a cell reads it: proofs rest on the numbers alone. */
  readonly mined: Uint8Array;
  readonly spots: readonly number[];
  /** The steps of all its sweeps so far. */
  steps = 0;
  readonly #covered: Field;
  readonly #hardestAllowed: number;
  #hardest = 0;

  constructor(spec: Spec, cap: ProofGrade) {
    this.#covered = Field.of({ ...spec, cells: new Uint8Array(cellCount(spec)).fill(COVERED) });
    this.spots = this.#covered.spotsThatAre(UNKNOWN);
    this.#covered.need.fill(0);
    for (const spot of this.spots)
      this.#covered.mask[spot] = this.#covered.maskAround(spot, UNKNOWN);
    this.field = new Field(spec);
    this.field.opensSafe = true;
    this.mined = new Uint8Array(this.field.state.length);
    this.#hardestAllowed = PROOF_GRADES.indexOf(cap);
  }

  /** The hardest proof that it has needed since `begin`. */
  get grade(): ProofGrade {
    return PROOF_GRADES[this.#hardest];
  }

  get mineCells(): number[] {
    return cellsShowing(this.mined, 1).map((spot) => this.field.cellOf(spot));
  }

  /** Covers the board and opens the starting spot. */
  begin(start: number): void {
    const { need } = this.field.copy(this.#covered);
    for (let spot = 0; spot < need.length; spot++) {
      if (!this.mined[spot]) continue;
      const steps = this.field.stepsAt(spot);
      for (let bit = 0; bit < 8; bit++) need[spot + steps[bit]]++;
    }
    this.#hardest = 0;
    this.field.settle(start, SAFE);
  }

  /** Plays on, always by the simplest proof, and returns whether it cleared the board. */
  advance(): boolean {
    const { field } = this;
    for (field.applySingles(); field.unknown > field.minesLeft; field.applySingles()) {
      let level = 1;
      while (level <= this.#hardestAllowed && !this.#prove(PROOF_GRADES[level])) level++;
      if (level > this.#hardestAllowed) return false;
      this.#hardest = Math.max(this.#hardest, level);
    }
    return true;
  }

  #prove(grade: ProofGrade): boolean {
    const { field } = this;
    if (grade === 'pair') return field.applyPair();
    const analysis =
      grade === 'set'
        ? analyseRegions(field, field.takeChanged(), undefined, STEP_BUDGET)
        : analyse(field, undefined, STEP_BUDGET);
    this.steps += analysis.steps + (grade === 'count' ? field.state.length >> 3 : 0);
    return settleCertain(field, analysis);
  }

  /** Adds or removes a mine in mid-play. What was proved before may then no longer follow. */
  flip(spot: number): void {
    const { field } = this;
    this.mined[spot] ^= 1;
    const change = this.mined[spot] ? 1 : -1;
    if (field.state[spot] !== UNKNOWN) {
      field.state[spot] = change > 0 ? MINED : CLUE;
      field.minesLeft -= change;
      field.revisit(spot);
      return;
    }
    for (const step of field.stepsAt(spot)) {
      field.need[spot + step] += change;
      if (field.state[spot + step] === CLUE) field.revisit(spot + step);
    }
  }
}
