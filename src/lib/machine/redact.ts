// What inspectors may see. They stringify all that they are given, so the board goes as a few
// counters, and the layout and seed are held back until the game is over.
import type { AnyEventObject } from 'xstate';
import { outcomeOf } from '#lib/core/board.ts';
import { mineCellsOf } from '#lib/core/layout.ts';
import { specOf } from '#lib/core/spec.ts';
import type { Game } from './game-context.ts';

const HIDDEN = '(hidden)';
const MOST_LISTED_MINES = 1000;

export function redactGame({ board, rules, origin, log, time, seed }: Game): object {
  const { layout, safeLeft, flags, mines } = board;
  const isOver = outcomeOf(board, rules) !== null;
  const listsMines = isOver && layout && mines <= MOST_LISTED_MINES;
  return {
    board: { ...specOf(board), safeLeft, flags },
    layout: listsMines ? mineCellsOf(layout).join(' ') : HIDDEN,
    seed: isOver ? seed : HIDDEN,
    rules,
    origin: origin.kind,
    logLength: log.length,
    time,
  };
}

/** Keeps only the fields known to be harmless, so that a new event cannot leak by default. */
export function redactEvent({ type, cell, at }: AnyEventObject): AnyEventObject {
  return { type, ...(cell !== undefined && { cell }), ...(at && { at: Math.round(at) }) };
}
