import { applyMove, makeBoard, outcomeOf, type Board, type Outcome } from '#lib/core/board.ts';
import { layoutOf, parseMineText, type Layout } from '#lib/core/layout.ts';
import type { Rules } from '#lib/core/rules.ts';
import type { Spec } from '#lib/core/spec.ts';
import { ORIGINS } from './origins.ts';
import { isMove, type GameRecord, type LogEntry, type TimedMove } from './record.ts';

interface Undoable {
  readonly move: TimedMove;
  readonly counters: Board;
  /** Pairs of a cell and what it showed before. */
  readonly changes: readonly number[];
}

/** Plays log entries onto one board in place. Undoing costs only the cells that changed. */
export class Replay {
  readonly board: Board;
  rules: Rules;
  placedFlag = false;
  /** The latest move that changed the board and has not been undone. */
  lastMove: TimedMove | undefined;
  readonly #undoable: Undoable[] | null;

  constructor(spec: Spec, layout: Layout | null, rules: Rules, allowsUndo = false) {
    this.board = makeBoard(spec, layout);
    this.rules = rules;
    this.#undoable = allowsUndo ? [] : null;
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.board, this.rules);
  }

  apply(entry: LogEntry): void {
    if (isMove(entry)) this.#move(entry);
    else if (entry.type === 'undo') this.#undo();
    else if (entry.type === 'marks') {
      this.rules = { ...this.rules, questionMarks: !this.rules.questionMarks };
    }
  }

  applyAll(log: readonly LogEntry[]): this {
    for (const entry of log) this.apply(entry);
    return this;
  }

  #move(move: TimedMove): void {
    const counters = { ...this.board };
    const changes: number[] = [];
    applyMove(this.board, move, this.rules, (cell, before) => {
      this.lastMove = move;
      if (this.#undoable) changes.push(cell, before);
    });
    this.placedFlag ||= this.board.flags > 0;
    if (changes.length > 0) this.#undoable?.push({ move, counters, changes });
  }

  #undo(): void {
    const undone = this.#undoable?.pop();
    if (!undone) return;
    const { counters, changes } = undone;
    for (let i = 0; i < changes.length; i += 2) this.board.cells[changes[i]] = changes[i + 1];
    Object.assign(this.board, counters, { moved: true });
    this.lastMove = this.#undoable?.at(-1)?.move;
  }
}

export const recordLayout = (record: GameRecord): Layout | null =>
  record.layout === null ? null : layoutOf(record, parseMineText(record, record.layout));

/** A replay that stands before the record's first move. */
export const startReplay = (record: GameRecord, layout = recordLayout(record)): Replay =>
  new Replay(record, layout, record.rules, ORIGINS[record.origin.kind].canUndo);

/** A replay that stands after the record's last move. */
export const replay = (record: GameRecord): Replay => startReplay(record).applyAll(record.log);
