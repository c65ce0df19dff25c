// What someone who follows an explanation knows so far. Every count in a step is taken from here,
// and never from the solver, which may know more or less at that point.
// A provably right flag counts as a mine. Any other is set aside in words, as are all those of a
// number with too many.
import { cellsShowing, FLAG, isOpen } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import type { Position } from '#lib/solver/field.ts';
import type { Clue, Reason } from './reason.ts';

/**
 * The flags that an explanation counts without a word: those that are provably right. Around a
 * number with too many flags the player can see that one is wrong, so each has to be shown again.
 */
export function countedFlags(position: Position, isMine: (cell: number) => boolean): number[] {
  const { cells } = position;
  const flags = cellsShowing(cells, FLAG);
  const flagsAround = (cell: number): number[] =>
    neighbours(position, cell).filter((near) => cells[near] === FLAG);
  const disputed = flags
    .filter((flag) => !isMine(flag))
    .flatMap((flag) => neighbours(position, flag))
    .filter((cell) => isOpen(cells[cell]) && flagsAround(cell).length > cells[cell]);
  const doubted = new Set(disputed.flatMap(flagsAround));
  return flags.filter((flag) => isMine(flag) && !doubted.has(flag));
}

export class Reader {
  readonly position: Position;
  readonly #flags: ReadonlySet<number>;
  /** Whether each cell that a step has settled is a mine. */
  readonly #told = new Map<number, boolean>();

  constructor(position: Position, flags: ReadonlySet<number>) {
    this.position = position;
    this.#flags = flags;
  }

  knows(cell: number): boolean {
    return this.#flags.has(cell) || this.#told.has(cell);
  }

  knowsMine(cell: number): boolean {
    return this.#flags.has(cell) || this.#told.get(cell) === true;
  }

  learn({ safe, mines }: Pick<Reason, 'safe' | 'mines'>): void {
    for (const cell of safe) this.#told.set(cell, false);
    for (const cell of mines) this.#told.set(cell, true);
  }

  coveredAround(cell: number): number[] {
    return neighbours(this.position, cell).filter((near) => !isOpen(this.position.cells[near]));
  }

  clueAt(cell: number): Clue {
    const covered = this.coveredAround(cell);
    const number = this.position.cells[cell];
    return {
      cell,
      number,
      need: number - covered.filter((near) => this.knowsMine(near)).length,
      open: covered.filter((near) => !this.knows(near)),
    };
  }

  flagsAmong(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.position.cells[cell] === FLAG);
  }
}
