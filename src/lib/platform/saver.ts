import { outcomeOf } from '#lib/core/board.ts';
import { recordOf, timeAt, type Game } from '#lib/machine/game-context.ts';
import type { GameActor } from '#lib/machine/game.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { TraceRecorder } from '#lib/record/trace.ts';
import { clearJournal, writeJournal } from './journal.ts';
import { writeLocal } from './local.ts';
import { claim, release } from './ownership.ts';

const SAVE_AFTER_MS = 250;
/** The most that a killed browser may lose. */
const MOST_UNSAVED_MS = 1000;

interface Kept {
  game: Game;
  readonly pointer: TraceRecorder;
  saving?: Promise<void>;
  /** The clock at the latest write. */
  savedTime?: number;
}

const recordWithTrace = ({ game, pointer: { trace } }: Kept): GameRecord => ({
  ...recordOf(game),
  ...(trace.length > 0 && { trace }),
});

/** Saving is a subscriber: the machine knows nothing of storage. */
export class Saver {
  readonly #onError: (error: unknown) => void;
  #current: Kept;
  /** A game stays here until a write of its latest state has gone through. */
  readonly #unsaved = new Set<Kept>();
  #timeout: ReturnType<typeof setTimeout> | undefined;
  #restoredTrace: readonly number[] | undefined;

  constructor(actor: GameActor, onError: (error: unknown) => void) {
    this.#onError = onError;
    this.#current = { game: actor.getSnapshot().context, pointer: new TraceRecorder() };
    actor.subscribe(({ context }) => this.#follow(context));
  }

  get record(): GameRecord {
    return recordWithTrace(this.#current);
  }

  /** Call it just before a `restore`, so that the pointer's path goes on from the stored one. */
  expect(record: GameRecord): void {
    this.#restoredTrace = record.trace;
  }

  /** Adds to the pointer's path, which is no part of the machine's state. */
  point({ x, y }: { x: number; y: number }, buttons: number, at: number): void {
    const { game, pointer } = this.#current;
    if (game.zeroAt !== null) pointer.add({ time: timeAt(game, at), x, y, buttons });
  }

  /** For the moment when the page may be about to end. */
  journal(): void {
    for (const kept of this.#unsaved) writeJournal(recordWithTrace(kept));
    void this.flush();
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timeout);
    this.#timeout = undefined;
    // One write of a game at a time: on slow storage, more would only lengthen the queue.
    await Promise.all([...this.#unsaved].map((kept) => (kept.saving ??= this.#save(kept))));
  }

  #follow(game: Game): void {
    const left = this.#current;
    if (game.id !== left.game.id) {
      this.#current = { game, pointer: new TraceRecorder(this.#restoredTrace) };
      this.#restoredTrace = undefined;
      writeLocal('tabGame', game.id, 'sessionStorage');
      // A given board is not history until a move is made, but a reload must bring it back.
      const isGiven = game.origin.kind !== 'random' && !game.link && !game.board.moved;
      writeLocal('givenGame', isGiven ? recordOf(game) : null, 'sessionStorage');
      void claim(game.id);
      // Saved once more, so that it is no longer the game to come back to.
      if (left.game.board.moved && !outcomeOf(left.game.board, left.game.rules)) this.#queue(left);
      else if (!this.#unsaved.has(left)) release(left.game.id);
    } else if (game.log === left.game.log && game.time === left.game.time) return;
    this.#current.game = game;
    if (game.board.moved) this.#queue(this.#current, game.log === left.game.log);
  }

  #queue(kept: Kept, isTick = false): void {
    this.#unsaved.add(kept);
    const wouldBeLate = kept.game.time - (kept.savedTime ?? 0) + SAVE_AFTER_MS > MOST_UNSAVED_MS;
    if (isTick && wouldBeLate) void this.flush();
    else this.#timeout ??= setTimeout(() => this.flush(), SAVE_AFTER_MS);
  }

  async #save(kept: Kept): Promise<void> {
    const { game } = kept;
    const record = recordWithTrace(kept);
    kept.savedTime = game.time;
    const outcome = outcomeOf(game.board, game.rules);
    const isUnderWay = !outcome && kept === this.#current;
    try {
      const { saveGame } = await import('./writes.ts');
      await saveGame(record, isUnderWay ? 'current' : outcome ? 'over' : 'left');
    } catch (error) {
      // Storage itself works, but the network went before the code to write with was fetched.
      if (error instanceof TypeError) writeJournal(record);
      // The next write may go through, but games that are over must not pile up for it.
      if (kept !== this.#current) this.#unsaved.delete(kept);
      return this.#onError(error);
    } finally {
      kept.saving = undefined;
    }
    const isStale = kept.game !== game || (isUnderWay && kept !== this.#current);
    if (isStale) return (kept.saving = this.#save(kept));
    this.#unsaved.delete(kept);
    clearJournal(game.id);
    if (game.id !== this.#current.game.id) release(game.id);
  }
}
