import {
  canOpen,
  cellsShowing,
  COVERED,
  EXPLODED,
  FLAG,
  isOpen,
  MINE,
  QUESTION,
  WRONG_FLAG,
  type Cells,
} from './cell.ts';
import { flood } from './flood.ts';
import { cellCount, isOnBoard, neighbours } from './grid.ts';
import type { Layout } from './layout.ts';
import type { Rules } from './rules.ts';
import { specOf, type Spec } from './spec.ts';

export const MOVE_TYPES = ['reveal', 'flag', 'chord'] as const;
export type MoveType = (typeof MOVE_TYPES)[number];

export interface Move {
  readonly type: MoveType;
  readonly cell: number;
}

export type Outcome = 'won' | 'lost';

/** The counters make judging a game O(1). */
export interface Board extends Spec {
  /** Null until the mines are laid. */
  readonly layout: Layout | null;
  readonly cells: Cells;
  safeLeft: number;
  flags: number;
  wrongFlags: number;
  exploded: boolean;
  moved: boolean;
}

/** Told of each cell that a move changes, and of what it showed before. */
export type ChangeListener = (cell: number, before: number) => void;

export function makeBoard(spec: Spec, layout: Layout | null = null): Board {
  return {
    ...specOf(spec),
    layout,
    cells: new Uint8Array(cellCount(spec)).fill(COVERED),
    safeLeft: cellCount(spec) - spec.mines,
    flags: 0,
    wrongFlags: 0,
    exploded: false,
    moved: false,
  };
}

export const copyBoard = (board: Board): Board => ({ ...board, cells: board.cells.slice() });

/** Lays mines under a board that may already carry flags. */
export function withLayout(board: Board, layout: Layout): Board {
  const wrongFlags = cellsShowing(board.cells, FLAG).filter((cell) => layout[cell] !== MINE).length;
  return { ...board, layout, wrongFlags };
}

export const openedCount = (board: Board): number =>
  cellCount(board) - board.mines - board.safeLeft;

/** The cells that a move opens directly, before any cascade. */
export function targetsOf(board: Board, { type, cell }: Move): number[] {
  const { cells } = board;
  if (type === 'flag' || !isOnBoard(board, cell)) return [];
  if (type === 'reveal') return canOpen(cells[cell]) ? [cell] : [];
  if (!isOpen(cells[cell])) return [];
  const around = neighbours(board, cell);
  const flags = around.filter((neighbour) => cells[neighbour] === FLAG).length;
  return flags === cells[cell] ? around.filter((neighbour) => canOpen(cells[neighbour])) : [];
}

/** The flag moves that mark a number's closed neighbours, if they must all be mines. */
export function flagsAround(board: Board, cell: number): number[] {
  const { cells } = board;
  if (!isOpen(cells[cell])) return [];
  const closed = neighbours(board, cell).filter((neighbour) => !isOpen(cells[neighbour]));
  if (closed.length !== cells[cell]) return [];
  // A question mark takes one move to clear.
  return [QUESTION, COVERED].flatMap((shown) =>
    closed.filter((one) => cells[one] === shown || cells[one] === QUESTION),
  );
}

/** The cells on which a move stakes the game: those it opens, or with the last flag, all flags. */
export function stakedCells(board: Board, move: Move, win: Rules['win']): number[] {
  if (move.type !== 'flag') return targetsOf(board, move);
  const isLastFlag =
    win === 'flags' && board.cells[move.cell] === COVERED && board.flags + 1 === board.mines;
  return isLastFlag ? [move.cell, ...cellsShowing(board.cells, FLAG)] : [];
}

function open(board: Board, targets: readonly number[], onChange?: ChangeListener): void {
  const { cells, layout } = board;
  if (!layout) return;
  const openOne = (cell: number): boolean => {
    if (!canOpen(cells[cell])) return false;
    onChange?.(cell, cells[cell]);
    if (layout[cell] === MINE) {
      cells[cell] = EXPLODED;
      board.exploded = true;
    } else {
      cells[cell] = layout[cell];
      board.safeLeft--;
    }
    return layout[cell] === 0;
  };
  for (const target of targets) flood(board, target, openOne);
}

function mark(board: Board, cell: number, questionMarks: boolean, onChange?: ChangeListener): void {
  const before = board.cells[cell];
  if (before !== FLAG && !canOpen(before)) return;
  const afterFlag = questionMarks ? QUESTION : COVERED;
  const after = before === COVERED ? FLAG : before === FLAG ? afterFlag : COVERED;
  onChange?.(cell, before);
  board.cells[cell] = after;
  const added = Number(after === FLAG) - Number(before === FLAG);
  board.flags += added;
  if (board.layout && board.layout[cell] !== MINE) board.wrongFlags += added;
}

/** Changes the board in place, so that a replay of N moves does not cost N copies. */
export function applyMove(board: Board, move: Move, rules: Rules, onChange?: ChangeListener): void {
  if (!isOnBoard(board, move.cell) || outcomeOf(board, rules)) return;
  board.moved = true;
  if (move.type === 'flag') mark(board, move.cell, rules.questionMarks, onChange);
  else open(board, targetsOf(board, move), onChange);
}

export function afterMove(board: Board, move: Move, rules: Rules): Board {
  const next = copyBoard(board);
  applyMove(next, move, rules);
  return next;
}

const JUDGE = {
  // A given layout may be all mines, and then only opening one ends the game.
  clear: (board) => (board.safeLeft === 0 && openedCount(board) > 0 ? 'won' : null),
  flags: (board) => (board.flags !== board.mines ? null : board.wrongFlags ? 'lost' : 'won'),
} satisfies Record<Rules['win'], (board: Board) => Outcome | null>;

export function outcomeOf(board: Board, rules: Rules): Outcome | null {
  if (board.exploded) return 'lost';
  return board.moved && board.layout ? JUDGE[rules.win](board) : null;
}

export const minesLeft = (board: Board, rules: Rules): number =>
  outcomeOf(board, rules) === 'won' ? 0 : board.mines - board.flags;

/** What to draw: the player's cells and, once the game is over, the mines and wrong flags. */
export function shownCells(board: Board, rules: Rules): Cells {
  const outcome = outcomeOf(board, rules);
  const { layout } = board;
  if (!outcome || !layout) return board.cells;
  const cells = board.cells.slice();
  for (const cell of cellsShowing(cells, FLAG)) if (layout[cell] !== MINE) cells[cell] = WRONG_FLAG;
  for (const cell of cellsShowing(layout, MINE)) {
    if (canOpen(cells[cell])) cells[cell] = outcome === 'won' ? FLAG : MINE;
  }
  return cells;
}
