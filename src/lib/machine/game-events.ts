// What the game machine is sent, and what it says. Every `at` is on the clock of `performance.now()`.
import type { Board, Move, MoveType } from '#lib/core/board.ts';
import type { ProofGrade } from '#lib/core/rules.ts';
import { randomId, type GameRecord, type Setup } from '#lib/record/record.ts';
import type { DealerEvent } from './dealer.ts';

/** Everything about a new game that its setup does not decide. */
export interface Beginning {
  readonly id: string;
  readonly date: number;
  readonly seed: string;
}

export interface MoveEvent extends Move {
  readonly at: number;
}

export interface Restoring {
  readonly record: GameRecord;
  readonly seed: string;
  readonly cap?: ProofGrade;
}

/** What the player does in a running game. */
export type Input =
  | { [Type in MoveType]: MoveEvent & { type: Type } }[MoveType]
  | { type: 'pause'; at: number }
  | { type: 'hint'; at: number }
  | { type: 'odds'; at: number };

export type GameEvent =
  | Input
  | DealerEvent
  | ({ type: 'new'; setup: Setup; at: number } & Beginning)
  | ({ type: 'restore'; at: number } & Restoring)
  | { type: 'retry'; seed: string; at: number }
  | { type: 'resume'; at: number }
  | { type: 'tick' | 'cancel' | 'undo'; at: number };

export type GameNews =
  /** `trace` is the pointer's path so far, in a game that was restored. */
  | { type: 'began'; trace?: readonly number[] }
  | { type: 'moved'; move: Move; before: Board }
  | { type: 'undone' | 'helped' | 'ticked' | 'paused' | 'resumed' | 'running' };

/** The chance and the clock that `new`, `restore` and `retry` carry into the machine. */
export const beginNow = (): Beginning & { at: number } => ({
  id: randomId(),
  seed: randomId(),
  date: Date.now(),
  at: performance.now(),
});
