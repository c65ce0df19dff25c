// Finds the simplest argument for a certain cell, as data.
import type { Cells } from '#lib/core/cell.ts';
import { PROOF_GRADES, type ProofGrade } from '#lib/core/rules.ts';
import { distance } from '#lib/core/grid.ts';
import { analyse, analyseRegions, interiorOf, STEP_BUDGET, type Analysis } from './analysis.ts';
import { BIT_COUNT, CLUE, Field, MINED, SAFE, UNKNOWN, type Pair, type Position } from './field.ts';
import { regionsOf } from './regions.ts';

export interface ProofStep {
  readonly grade: ProofGrade;
  /** The numbers that it reads. Of a pair, the one that needs more comes first. */
  readonly clues: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
  /** The cells that it takes as known: proved by earlier steps, or granted from the start. */
  readonly given: readonly number[];
  /** Of a count: its numbers cannot do with fewer than all the mines left, and miss its safe cell. */
  readonly usesAllMines?: boolean;
}

export interface Proof {
  readonly cell: number;
  readonly isMine: boolean;
  /** That of its hardest step. */
  readonly grade: ProofGrade;
  /** Each rests only on those before it, and the last proves the cell. */
  readonly steps: readonly ProofStep[];
}

/** How many safe cells are compared for the one with the smallest set of numbers. */
const MOST_SET_CANDIDATES = 8;
const MOST_PLAIN_CANDIDATES = 60;

/** What one number or a pair shows. Few are ever told, so `step` is written out on demand. */
interface Finding extends Pair {
  readonly round: number;
  /** Where two findings settle one cell, the lighter is the easier to follow. */
  readonly weight: number;
  step?: ProofStep;
}

class Prover {
  readonly field: Field;
  /** By spot, the finding that settled it. */
  readonly findings = new Map<number, Finding>();
  readonly #cells: Cells;
  #clues: number[];
  #round = 0;
  #budget = STEP_BUDGET;

  constructor(position: Position, granted: Iterable<number>) {
    this.field = Field.of(position);
    for (const mine of granted) this.field.settle(this.field.spotOf(mine), MINED);
    this.#cells = position.cells;
    this.#clues = this.field.activeClues();
  }

  /** Concludes from single numbers, and from pairs only while `isDone` is still false. */
  deduce(isDone: () => boolean): void {
    do while (this.#record(this.#singles()));
    while (!isDone() && this.#record(this.#clues.flatMap((clue) => this.#pairs(clue))));
  }

  proofOf(cell: number, last = this.#stepFor(cell)): Proof[] {
    if (!last) return [];
    const steps = new Set<ProofStep>();
    // Depth first without recursion, as a chain can run the length of a huge board.
    for (const path = [last]; path.length > 0;) {
      const step = path[path.length - 1];
      const next = step.given
        .map((known) => this.#stepFor(known))
        .find((earlier) => earlier && !steps.has(earlier));
      if (next) path.push(next);
      else {
        steps.add(step);
        path.pop();
      }
    }
    const grade =
      PROOF_GRADES.findLast((kind) => [...steps].some((step) => step.grade === kind)) ?? 'single';
    return [{ cell, isMine: last.mines.includes(cell), grade, steps: [...steps] }];
  }

  /** Proofs beyond pairs, for the certain spots that `choose` picks. */
  search(choose: (certain: Map<number, number>) => number[]): Proof[] {
    const { field } = this;
    for (const grade of ['set', 'count'] as const) {
      const analysis = grade === 'set' ? analyseRegions(field, this.#clues) : analyse(field);
      const certain = certainSpots(field, analysis);
      const chosen = choose(certain).slice(0, grade === 'set' ? MOST_SET_CANDIDATES : 2);
      if (chosen.length === 0) continue;
      return chosen.flatMap((spot) => {
        const clues = this.#fewestClues(grade, spot);
        const [safe, mines] = certain.get(spot) === 0 ? [[spot], []] : [[], [spot]];
        const everywhere =
          grade === 'count' ? [...field.spotsThatAre(MINED), ...field.spotsThatAre(SAFE)] : null;
        const step = this.#step(
          grade,
          clues,
          safe,
          mines,
          everywhere ?? this.#known(clues, MINED, SAFE),
        );
        const usesAllMines = grade === 'count' && safe.length > 0 && this.#usesAll(clues, spot);
        return this.proofOf(field.cellOf(spot), { ...step, usesAllMines });
      });
    }
    return [];
  }

  #usesAll(clues: readonly number[], spot: number): boolean {
    const { field } = this;
    if (field.stepsAt(spot).some((step) => clues.includes(spot + step))) return false;
    // With one mine fewer and room to spare elsewhere, only the clues can rule a layout out.
    const trial = new Field(field.spec).copy(field);
    trial.unknown += trial.minesLeft--;
    return analyse(trial, new Set(clues)).status === 'impossible';
  }

  /** Drops clues, the furthest first, for as long as the spot stays certain. */
  #fewestClues(grade: 'set' | 'count', spot: number): number[] {
    const { field } = this;
    const touching = field.spotsAround(spot, field.maskAround(spot, CLUE));
    const holds = (clues: readonly number[]): boolean => {
      const only = new Set(clues);
      const seeds = touching.filter((clue) => only.has(clue));
      const analysis =
        grade === 'set'
          ? analyseRegions(field, seeds, only, this.#budget)
          : analyse(field, only, this.#budget);
      this.#budget -= analysis.steps + clues.length;
      const chance =
        analysis.groups.find(({ spots }) => spots.includes(spot))?.chance ??
        analysis.interiorChance;
      return chance === 0 || chance === 1;
    };
    const nearestFirst = regionsOf(
      field,
      grade === 'set' ? touching : [...touching, ...this.#clues],
    ).flatMap(({ clues }) => clues.map((clue) => clue.spot));
    let length = 4;
    while (length < nearestFirst.length && !holds(nearestFirst.slice(0, length))) length *= 2;
    let clues = nearestFirst.slice(0, length);
    for (let i = clues.length - 1; i >= 0 && this.#budget > 0; i--) {
      if (holds(clues.toSpliced(i, 1))) clues = clues.toSpliced(i, 1);
    }
    return clues;
  }

  #known(clues: readonly number[], ...states: number[]): number[] {
    const { field } = this;
    const known: number[] = [];
    for (const clue of clues) {
      for (const step of field.stepsAt(clue)) {
        const spot = clue + step;
        if (states.includes(field.state[spot]) && !known.includes(spot)) known.push(spot);
      }
    }
    return known;
  }

  #step(
    grade: ProofGrade,
    ...spots: [clues: number[], safe: number[], mines: number[], given: number[]]
  ): ProofStep {
    const [clues, safe, mines, given] = spots.map((list) =>
      list.map((spot) => this.field.cellOf(spot)),
    );
    return { grade, clues, safe, mines, given };
  }

  #stepFor(cell: number): ProofStep | undefined {
    const { field } = this;
    const finding = this.findings.get(field.spotOf(cell));
    if (!finding || finding.step) return finding?.step;
    const { more, less, mines, safe, round } = finding;
    const isPair = more !== less;
    const clues = isPair ? [more, less] : [more];
    const known = isPair
      ? this.#known(clues, MINED, SAFE)
      : this.#known(clues, safe ? MINED : SAFE);
    return (finding.step = this.#step(
      isPair ? 'pair' : 'single',
      clues,
      field.spotsAround(less, safe),
      field.spotsAround(more, mines),
      known.filter((spot) => (this.findings.get(spot)?.round ?? -1) < round),
    ));
  }

  #singles(): Finding[] {
    const { field } = this;
    const round = this.#round;
    const found: Finding[] = [];
    for (const clue of this.#clues) {
      const need = field.need[clue];
      const mask = field.mask[clue];
      if (need === 0) {
        const weight = this.#cells[field.cellOf(clue)];
        found.push({ more: clue, less: clue, mines: 0, safe: mask, round, weight });
      } else if (need === BIT_COUNT[mask]) {
        const weight = BIT_COUNT[field.maskAround(clue, SAFE)] + need / 2;
        found.push({ more: clue, less: clue, mines: mask, safe: 0, round, weight });
      }
    }
    return found;
  }

  #pairs(clue: number): Finding[] {
    const { field } = this;
    return field.pairsWith(clue).map(({ more, less, mines, safe }) => {
      const apart = distance(field.spec, field.cellOf(more), field.cellOf(less));
      const weight = this.#known([more, less], MINED, SAFE).length + BIT_COUNT[mines] / 2 + apart;
      return { more, less, mines, safe, round: this.#round, weight };
    });
  }

  /** Takes a round of findings made on one state, so that none of them rests on another. */
  #record(found: Finding[]): boolean {
    const { field } = this;
    const { unknown } = field;
    for (const finding of found.sort((a, b) => a.weight - b.weight)) {
      this.#settle(finding, finding.less, finding.safe, SAFE);
      this.#settle(finding, finding.more, finding.mines, MINED);
    }
    this.#round++;
    this.#clues = this.#clues.filter((clue) => field.isActive(clue));
    return field.unknown < unknown;
  }

  #settle(finding: Finding, clue: number, mask: number, as: number): void {
    const { field } = this;
    for (let bit = 0; mask >> bit; bit++) {
      const spot = clue + field.stepsAt(clue)[bit];
      if (!(mask & (1 << bit)) || field.state[spot] !== UNKNOWN) continue;
      field.settle(spot, as);
      this.findings.set(spot, finding);
    }
  }
}

function certainSpots(field: Field, { groups, interiorChance }: Analysis): Map<number, number> {
  const isCertain = (chance: number): boolean => chance === 0 || chance === 1;
  const interior = {
    spots: isCertain(interiorChance) ? interiorOf(field) : [],
    chance: interiorChance,
  };
  const certain = [interior, ...groups].filter(({ chance }) => isCertain(chance));
  return new Map(certain.flatMap(({ spots, chance }) => spots.map((spot) => [spot, chance])));
}

/**
 * Undefined where the cell is not certain, or the step budget does not reach it. `granted` are
 * certain mines that need no proof.
 */
export function proveCell(
  position: Position,
  cell: number,
  granted: Iterable<number> = [],
): Proof | undefined {
  const prover = new Prover(position, granted);
  const spot = prover.field.spotOf(cell);
  prover.deduce(() => prover.findings.has(spot));
  return (
    prover.proofOf(cell)[0] ?? prover.search((certain) => (certain.has(spot) ? [spot] : []))[0]
  );
}

/** Proofs of the simplest kind that finds a safe cell, for the cells closest to `near` first. */
export function* proveSafe(
  position: Position,
  near: number,
  granted: Iterable<number> = [],
): Generator<Proof> {
  const prover = new Prover(position, granted);
  const { field } = prover;
  const nearestFirst = (spots: number[]): number[] =>
    spots
      .map((spot) => ({ spot, away: distance(position, field.cellOf(spot), near) }))
      .sort((a, b) => a.away - b.away)
      .map(({ spot }) => spot);
  prover.deduce(() => field.hasSafe);
  if (!field.hasSafe) {
    return yield* prover.search((certain) =>
      nearestFirst([...certain.keys()].filter((spot) => certain.get(spot) === 0)),
    );
  }
  for (const spot of nearestFirst(field.spotsThatAre(SAFE)).slice(0, MOST_PLAIN_CANDIDATES))
    yield* prover.proofOf(field.cellOf(spot));
}
