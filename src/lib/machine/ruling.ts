// The game's side of Forgiven and Strict: which moves the referee must see, and what its ruling does.
import type { Ruling, RulingRequest } from '#lib/coach/referee.ts';
import { openedCount, stakedCells, withLayout, type Board, type Move } from '#lib/core/board.ts';
import { isOpen } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { fairModeOf } from '#lib/record/record.ts';
import { withNote, type Game } from './game-context.ts';
import type { MoveEvent } from './game-events.ts';

/** Whether a number beside the cell has all its mines in cells that single numbers prove. */
function isPlainlySafe(board: Board, cell: number): boolean {
  const { cells } = board;
  const numbersBy = (at: number): number[] => neighbours(board, at).filter((n) => isOpen(cells[n]));
  const coveredBy = (at: number): number[] =>
    neighbours(board, at).filter((n) => !isOpen(cells[n]));
  const isPlainMine = (at: number): boolean =>
    numbersBy(at).some((number) => coveredBy(number).length === cells[number]);
  const isDone = (number: number): boolean =>
    coveredBy(number).filter(isPlainMine).length === cells[number];
  return !isPlainMine(cell) && numbersBy(cell).some(isDone);
}

/** It reads only what is shown, so that a click's speed says nothing of the mines. */
export function needsRuling({ header, board }: Game, move: Move): boolean {
  if (!fairModeOf(header)) return false;
  const staked = stakedCells(board, move, header.rules.win);
  return staked.some((cell) => move.type === 'flag' || !isPlainlySafe(board, cell));
}

/** A move that waits for the referee. */
export const heldMove = ({ waiting }: Game): MoveEvent => waiting[0] as MoveEvent;

export const rulingRequestOf = (game: Game): RulingRequest => ({
  board: game.board,
  move: heldMove(game),
  win: game.header.rules.win,
  mode: game.header.rules.guesses ?? 'forgiven',
  // The same clicks on a seed's board move the same mines.
  seed: `${game.dealing.seed} ${openedCount(game.board)}`,
});

export function withRuling(game: Game, { note, mineCells }: Ruling): Game {
  const noted = note ? withNote(game, note, heldMove(game).at) : game;
  const { board } = game;
  return mineCells ? { ...noted, board: withLayout(board, layoutOf(board, mineCells)) } : noted;
}
