// Where redealing would take too long: plays the board, and moves mines wherever it gets stuck.
import type { Random } from '#lib/core/random.ts';
import { CLUE, MINED, UNKNOWN } from './field.ts';
import type { Player } from './player.ts';

/** Tries at random before it walks the whole board. */
const QUICK_TRIES = 60;

export class Repairer {
  /** Cells looked at, as a measure of work. */
  looks = 0;
  readonly #player: Player;
  readonly #random: Random;
  readonly #keepClear: readonly number[];

  constructor(player: Player, random: Random, keepClear: readonly number[]) {
    this.#player = player;
    this.#random = random;
    this.#keepClear = keepClear;
  }

  /** Moves mines so that play can go on. Returns false where there is nowhere to move them. */
  unstick(): boolean {
    const { field, mined } = this.#player;
    const clue = this.#find((spot) => field.isActive(spot));
    if (clue === undefined) return this.#breach();
    // The clue's unknown cells become all safe or all mines, whichever keeps the density even.
    const cells = field.spotsAround(clue, field.mask[clue]);
    const isCrowded =
      field.minesLeft * this.#player.spots.length > field.spec.mines * field.unknown;
    const unwanted = isCrowded && this.#random(4) > 0 ? 0 : 1;
    return cells.every((spot) => mined[spot] !== unwanted || this.#swap(spot, cells));
  }

  /** Opens a wall of mines that has cells behind it. */
  #breach(): boolean {
    const { field } = this.#player;
    const wall = this.#find(
      (spot) =>
        field.state[spot] === MINED && field.mask[spot] !== 0 && field.maskAround(spot, CLUE) !== 0,
    );
    const mine =
      wall ?? this.#find((spot) => field.state[spot] === MINED && field.mask[spot] !== 0);
    return mine !== undefined && this.#swap(mine, []);
  }

  /** Swaps the spot with one of the other kind, as far from what has been proved as can be. */
  #swap(spot: number, spared: readonly number[]): boolean {
    const { field, mined } = this.#player;
    const fits = (other: number): boolean =>
      mined[other] !== mined[spot] && !spared.includes(other) && !this.#keepClear.includes(other);
    const isUnknown = (other: number): boolean => field.state[other] === UNKNOWN && fits(other);
    const partner =
      this.#find((other) => isUnknown(other) && field.maskAround(other, CLUE) === 0) ??
      (this.#random(8) > 0 ? this.#find(isUnknown) : undefined) ??
      this.#find(fits);
    if (partner === undefined) return false;
    this.#player.flip(spot);
    this.#player.flip(partner);
    return true;
  }

  #find(test: (spot: number) => boolean): number | undefined {
    const { spots } = this.#player;
    const first = this.#random(spots.length);
    for (let i = -QUICK_TRIES; i < spots.length; i++) {
      const spot = spots[i < 0 ? this.#random(spots.length) : (first + i) % spots.length];
      this.looks++;
      if (test(spot)) return spot;
    }
  }
}
