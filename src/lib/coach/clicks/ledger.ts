// What each click of a game did, and what all of them achieved.
import { applyMove, copyBoard, type Move, type Outcome } from '#lib/core/board.ts';
import { FLAG, isOpen, MINE } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import type { Rules } from '#lib/core/rules.ts';
import { isMove, type GameRecord } from '#lib/record/record.ts';
import { startReplay } from '#lib/record/replay.ts';
import type { LaidBoard } from '#lib/solver/clicks/graph.ts';

export interface Click extends Move {
  /** Its place in the log. */
  readonly index: number;
  /** As they were then, since question marks can be switched in mid-game. */
  readonly rules: Rules;
  /** It changed no cell. */
  readonly isEmpty: boolean;
  /** An undo went back to before it. */
  isUndone: boolean;
  opened: readonly number[];
  /** If it placed a flag: the place in the log of the last chord to use it, or else one of the two below. */
  flagUse?: number;
}

export const UNUSED = -1;
/** The flag stood at the end, and the rules wanted it or a chord could still have used it. */
export const KEPT = Infinity;

export interface Ledger {
  readonly outcome: Outcome | null;
  /** The clicks that count in a comparison: all but one that lost the game. */
  readonly compared: readonly Click[];
}

function clicksOf(record: GameRecord): { clicks: Click[]; outcome: Outcome | null } {
  const replay = startReplay(record);
  const clicks: Click[] = [];
  const standing: Click[] = [];
  for (const [index, entry] of record.log.entries()) {
    const { rules, lastMove } = replay;
    replay.apply(entry);
    const hasChanged = replay.lastMove !== lastMove;
    if (isMove(entry)) {
      const { type, cell } = entry;
      const click = { type, cell, index, rules, isEmpty: !hasChanged, isUndone: false, opened: [] };
      clicks.push(click);
      standing.push(click);
    } else if (hasChanged) {
      for (let click; (click = standing.pop());) {
        click.isUndone = true;
        if (!click.isEmpty) break;
      }
    }
  }
  return { clicks, outcome: replay.outcome };
}

function couldBeUsed(board: LaidBoard, flag: number): boolean {
  const isSafe = (cell: number): boolean => board.layout[cell] !== MINE;
  const hasWork = (number: number): boolean =>
    neighbours(board, number).some((cell) => isSafe(cell) && !isOpen(board.cells[cell]));
  return neighbours(board, flag).some((cell) => isSafe(cell) && hasWork(cell));
}

export function ledgerOf(record: GameRecord, covered: LaidBoard): Ledger {
  const { clicks, outcome } = clicksOf(record);
  const standing = clicks.filter(({ isEmpty, isUndone }) => !isEmpty && !isUndone);
  const fatal = outcome === 'lost' ? standing.at(-1) : undefined;
  const board = { ...copyBoard(covered), layout: covered.layout };
  const placers = new Map<number, Click>();
  for (const click of standing) {
    const { type, cell, index } = click;
    if (type === 'chord') {
      for (const placer of neighbours(board, cell).map((other) => placers.get(other))) {
        if (placer) placer.flagUse = index;
      }
    }
    if (click === fatal) break;
    const changed: number[] = [];
    applyMove(board, click, click.rules, (one) => changed.push(one));
    if (type !== 'flag') click.opened = changed;
    else if (board.cells[cell] !== FLAG) placers.delete(cell);
    else {
      click.flagUse = UNUSED;
      placers.set(cell, click);
    }
  }
  for (const [cell, placer] of placers) {
    if (board.layout[cell] !== MINE) continue;
    const isAwaited = placer.flagUse === UNUSED && couldBeUsed(board, cell);
    if (record.rules.win === 'flags' || isAwaited) placer.flagUse = KEPT;
  }
  return { outcome, compared: clicks.filter((click) => click !== fatal) };
}
