// The fewest clicks found for a board whose mines are known. It is an upper bound: nothing proves it least.
import { makeBoard, type Move } from '#lib/core/board.ts';
import { MINE } from '#lib/core/cell.ts';
import type { Size } from '#lib/core/grid.ts';
import { mineCellsOf, type Layout } from '#lib/core/layout.ts';
import { chooseChords } from './anneal.ts';
import { chordGraph, type Goal, type LaidBoard } from './graph.ts';
import { checkSearchable } from './limit.ts';
import { clickPath } from './path.ts';

/** Steps for each number that could be chorded. */
export const EFFORT = { full: 3000, quick: 60 } as const;
const MOST_STEPS = 8_000_000;

/** `known` are chords that someone has used: the path is no longer than the best one with those. */
export function shortestPath(goal: Goal, effort: number, known: readonly number[] = []): Move[] {
  const graph = chordGraph(goal);
  const steps = Math.min(MOST_STEPS, graph.numbers.length * effort);
  return clickPath(goal, graph, chooseChords(graph, steps, known));
}

export const coveredBoard = (size: Size, layout: Layout): LaidBoard => ({
  ...makeBoard({ ...size, mines: mineCellsOf(layout).length }),
  layout,
});

/** A path that opens every safe cell. */
export function fewestClicks(size: Size, layout: Layout): Move[] {
  checkSearchable(size);
  const opens = [...layout.keys()].filter((cell) => layout[cell] !== MINE);
  return shortestPath({ board: coveredBoard(size, layout), opens, flags: [] }, EFFORT.full);
}
