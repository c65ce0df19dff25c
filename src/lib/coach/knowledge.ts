// What a player can be taken to know as a game goes on: all that single numbers show, and whatever
// the harder proofs behind their own moves have shown. So a pattern is charged once, to the first
// move that needed it, and most moves cost only the cells that they opened.
import type { Board } from '#lib/core/board.ts';
import { isOpen } from '#lib/core/cell.ts';
import { flood } from '#lib/core/flood.ts';
import { CLUE, Field, MINED, SAFE, UNKNOWN } from '#lib/solver/field.ts';
import { proveCell } from '#lib/solver/proofs.ts';
import { argumentOf, type Argument } from './argument.ts';

/** What a move can need read: one number, a named pattern, or a grade of proof that has no name. */
export const READINGS = [
  'single',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'pair',
  'set',
  'count',
] as const;
export type Reading = (typeof READINGS)[number];

function readingOf({ grade, reasons }: Argument): Reading {
  if (grade !== 'pair') return grade;
  const step = reasons.findLast((reason) => reason.kind === 'overlap');
  return step ? (step.pattern?.name ?? 'pair') : 'single';
}

export class Knowledge {
  readonly #board: Board;
  readonly #field: Field;

  /** The board changes in place, and `follow` is told where. */
  constructor(board: Board) {
    this.#board = board;
    this.#field = Field.of(board);
    this.#field.applySingles();
  }

  /** Takes in what has opened from these cells. */
  follow(cells: readonly number[]): void {
    const [board, field] = [this.#board, this.#field];
    const take = (cell: number): boolean => {
      if (!isOpen(board.cells[cell]) || field.state[field.spotOf(cell)] === CLUE) return false;
      field.open(field.spotOf(cell), board.cells[cell]);
      return board.cells[cell] === 0;
    };
    for (const cell of cells) flood(board, cell, take);
    field.applySingles();
  }

  knows(cell: number, as: 'safe' | 'mine'): boolean {
    return this.#field.state[this.#field.spotOf(cell)] === (as === 'safe' ? SAFE : MINED);
  }

  /** The hardest reading that settles the cells, which are known from then on. Undefined for a guess. */
  read(cells: readonly number[]): Reading | undefined {
    let hardest: Reading = 'single';
    for (const cell of cells) {
      if (this.#field.state[this.#field.spotOf(cell)] !== UNKNOWN) continue;
      const reading = this.#prove(cell);
      if (!reading) return undefined;
      if (READINGS.indexOf(reading) > READINGS.indexOf(hardest)) hardest = reading;
    }
    return hardest;
  }

  #prove(cell: number): Reading | undefined {
    const field = this.#field;
    const granted = new Set(field.spotsThatAre(MINED).map((spot) => field.cellOf(spot)));
    const proof = proveCell(this.#board, cell, granted);
    if (!proof) return undefined;
    for (const { safe, mines } of proof.steps) {
      for (const one of safe) field.settle(field.spotOf(one), SAFE);
      for (const one of mines) field.settle(field.spotOf(one), MINED);
    }
    field.applySingles();
    return readingOf(argumentOf(this.#board, proof, granted));
  }
}
