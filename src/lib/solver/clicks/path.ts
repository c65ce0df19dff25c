// Puts a choice of chords in an order that can be played, and that a person can follow.
import { applyMove, copyBoard, type Move, type MoveType } from '#lib/core/board.ts';
import { canOpen, isOpen, MINE } from '#lib/core/cell.ts';
import { columnOf, neighbours, rowOf } from '#lib/core/grid.ts';
import { makeRules } from '#lib/core/rules.ts';
import type { ChordGraph, Goal } from './graph.ts';

/** A path is played under these, whatever the rules of the game that it is compared with. */
export const PATH_RULES = makeRules('classic');

/** Each move is played as it is chosen, so none is listed that an earlier one made needless. */
export function clickPath(goal: Goal, graph: ChordGraph, chords: readonly number[]): Move[] {
  const board = copyBoard(goal.board);
  const { layout } = goal.board;
  const { cells } = board;
  const path: Move[] = [];
  const waiting = new Set(chords);

  function play(type: MoveType, cell: number): void {
    if (type !== 'chord' && !canOpen(cells[cell])) return;
    path.push({ type, cell });
    applyMove(board, { type, cell }, PATH_RULES);
  }

  function nearest(among: Iterable<number>): number | undefined {
    const from = path.at(-1)?.cell ?? 0;
    let [found, least]: [number | undefined, number] = [undefined, Infinity];
    for (const cell of among) {
      const down = rowOf(board, cell) - rowOf(board, from);
      const across = columnOf(board, cell) - columnOf(board, from);
      const far = down * down + across * across;
      if (far < least) [found, least] = [cell, far];
    }
    return found;
  }

  function chord(cell: number): void {
    const around = neighbours(board, cell);
    if (!around.some((other) => layout[other] !== MINE && canOpen(cells[other]))) return;
    play('reveal', cell);
    for (const other of around) if (layout[other] === MINE) play('flag', other);
    play('chord', cell);
  }

  // These come first, as no flag can be placed once the board is clear.
  for (const cell of goal.flags) play('flag', cell);
  while (waiting.size > 0) {
    const ready = [...waiting].filter((cell) => isOpen(cells[cell]));
    const cell = nearest(ready.length > 0 ? ready : waiting) as number;
    waiting.delete(cell);
    chord(cell);
  }
  for (const cell of graph.openings) play('reveal', cell);
  for (const cell of graph.singles) play('reveal', cell);
  return path;
}
