import { specOf } from '#lib/core/spec.ts';
import { openedCount, type Board } from '#lib/core/board.ts';
import { centreOf } from '#lib/core/grid.ts';
import type { Rules } from '#lib/core/rules.ts';
import { fairModeOf, isMove, type GameRecord } from '#lib/record/record.ts';
import { ORIGINS } from '#lib/record/origins.ts';
import type { Position } from '#lib/solver/field.ts';

/** What the player can see, which is all that the coach is told. */
export interface View extends Position {
  readonly win: Rules['win'];
  /** The latest move's cell: the coach looks there first. */
  readonly near: number;
  /** Before any cell is open: the marked start, or `any` where the rules keep the first click safe. */
  readonly start: number | 'any' | null;
  /** Whether a forced guess is safe. */
  readonly forgives?: boolean;
}

export function viewOf(
  board: Board,
  game: Pick<GameRecord, 'rules' | 'origin' | 'start' | 'log'>,
): View {
  const { rules, origin, log } = game;
  const isFirstClickSafe = rules.firstClick !== 'any' && ORIGINS[origin.kind].isDealtForPlayer;
  return {
    ...specOf(board),
    cells: board.cells,
    win: rules.win,
    forgives: fairModeOf(game) !== undefined,
    near: Math.max(0, log.findLast(isMove)?.cell ?? centreOf(board)),
    start: openedCount(board) > 0 ? null : isFirstClickSafe ? 'any' : game.start,
  };
}
