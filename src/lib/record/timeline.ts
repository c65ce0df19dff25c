import { copyBoard, type Board } from '#lib/core/board.ts';
import type { Layout } from '#lib/core/layout.ts';
import type { GameRecord } from './record.ts';
import { recordLayout, startReplay, type Replay } from './replay.ts';

/** The board at any point of a record. Going forward costs only the entries in between. */
export class Timeline {
  readonly #record: GameRecord;
  readonly #layout: Layout | null;
  #replay: Replay;
  #applied = 0;

  constructor(record: GameRecord) {
    this.#record = record;
    this.#layout = recordLayout(record);
    this.#replay = startReplay(record, this.#layout);
  }

  /** A copy of the board after the first `count` entries of the log. */
  boardAfter(count: number): Board {
    if (count < this.#applied) {
      this.#replay = startReplay(this.#record, this.#layout);
      this.#applied = 0;
    }
    while (this.#applied < count) this.#replay.apply(this.#record.log[this.#applied++]);
    return copyBoard(this.#replay.board);
  }
}
