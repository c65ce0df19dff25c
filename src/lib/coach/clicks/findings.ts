// What a review of clicks finds. It is apart from the search, which a page leaves to the worker.
import type { Move, MoveType, Outcome } from '#lib/core/board.ts';

export interface Step extends Move {
  /** What lies under the cell. */
  readonly number: number;
}

export interface Place {
  /** The run is the log's entries from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  readonly clicks: number;
  /** Where they fell. */
  readonly cells: readonly number[];
  readonly empty: number;
  readonly unusedFlags: number;
  readonly opened: readonly number[];
  readonly cheaper: readonly Step[];
  /** The first cell that the cheaper way opens while the numbers leave it in doubt. */
  readonly unproved?: number;
}

export const savingOf = ({ clicks, cheaper }: Place): number => clicks - cheaper.length;

/** Each click is counted once: under `empty` if it changed no cell, or else by its type. */
export type Tally = Record<MoveType | 'empty', number>;

export interface ClicksReview {
  readonly outcome: Outcome | null;
  /** The player opened every safe cell and the path places no flag for its own sake. */
  readonly isWholeBoard: boolean;
  /** Without the click that lost the game. */
  readonly played: Tally;
  /** It opens every cell that the player did, and places the kept flags. */
  readonly path: readonly Move[];
  readonly opened: number;
  /** Right flags that the rules wanted, or that a chord could still have used. */
  readonly keptFlags: number;
  /** A cell for each click, which is `NO_CELL` for one off the board. */
  readonly emptyClicks: readonly number[];
  readonly unusedFlags: readonly number[];
  readonly places: readonly Place[];
}

export function tallyOf(clicks: readonly (Move & { isEmpty?: boolean })[]): Tally {
  const tally = { reveal: 0, flag: 0, chord: 0, empty: 0 };
  for (const { type, isEmpty } of clicks) tally[isEmpty ? 'empty' : type]++;
  return tally;
}

export const totalOf = ({ reveal, flag, chord, empty }: Tally): number =>
  reveal + flag + chord + empty;
