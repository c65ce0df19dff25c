// A sprint is a position, and what to clear in it. All of it is plain data, so that a tab can keep it.
import * as v from 'valibot';
import { READINGS } from '#lib/coach/knowledge.ts';
import type { Board, Move } from '#lib/core/board.ts';
import { isOpen } from '#lib/core/cell.ts';
import { distance, type Size } from '#lib/core/grid.ts';
import { layoutOf, makeMineText } from '#lib/core/layout.ts';
import { sumOf } from '#lib/core/numbers.ts';
import { makeRules, type RuleOptions } from '#lib/core/rules.ts';
import { specOf } from '#lib/core/spec.ts';
import { whole } from '#lib/formats/checks.ts';
import { RECORD_VERSION, type GameRecord, type LogEntry } from '#lib/record/record.ts';

const CELLS = v.array(whole(0));

export const SPRINT = v.object({
  width: whole(1),
  height: whole(1),
  mines: whole(0),
  mineCells: CELLS,
  open: CELLS,
  flags: CELLS,
  /** It ends once `needed` of the `targets` are open. */
  targets: CELLS,
  needed: whole(1),
  /** What is lit: the targets among their mines. With nothing lit, any part of the board will do. */
  zone: CELLS,
  /** A number beside the first move, for the keyboard's cursor. */
  start: whole(0),
  /** Its 3BV, and how often it needed each reading. */
  bv3: whole(0),
  readings: v.record(v.picklist(READINGS), whole(0)),
  budget: v.optional(v.object({ of: v.picklist(['clicks', 'path']), most: whole(0) })),
  /** In milliseconds: what it took in the player's game, unless it was dealt, and what it takes others. */
  first: v.optional(whole(0)),
  norm: v.optional(whole(0)),
});

export type Sprint = v.InferOutput<typeof SPRINT>;
export type Budget = NonNullable<Sprint['budget']>;

export const leftIn = ({ targets, needed }: Sprint, { cells }: Board): number =>
  Math.max(0, needed - targets.filter((cell) => isOpen(cells[cell])).length);

/** From click to click, in cells, so that a finger and a key have a path as a mouse does. */
export const pathLength = (size: Size, moves: readonly Move[]): number =>
  Math.round(
    sumOf([...moves.keys()].slice(1), (at) => distance(size, moves[at - 1].cell, moves[at].cell)),
  );

/** How many entries of its game's log only set the position up. */
export const setupLength = ({ open, flags }: Sprint): number => open.length + flags.length;

/** Its game, after what has been `played`. Nothing stores it. */
export function gameOf(
  sprint: Sprint,
  options: RuleOptions,
  played: readonly LogEntry[] = [],
): GameRecord {
  const setup = (type: Move['type'], cells: readonly number[]): LogEntry[] =>
    cells.map((cell) => ({ type, cell, time: 0 }));
  return {
    version: RECORD_VERSION,
    id: 'sprint',
    date: 0,
    ...specOf(sprint),
    rules: makeRules('classic', options),
    layout: makeMineText(layoutOf(sprint, sprint.mineCells)),
    start: null,
    origin: { kind: 'practice' },
    log: [...setup('reveal', sprint.open), ...setup('flag', sprint.flags), ...played],
    time: played.at(-1)?.time ?? 0,
  };
}
