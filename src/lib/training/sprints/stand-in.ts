// Plays a fresh board in the player's place, so that sprints can be cut where their own games give too few.
import { Knowledge } from '#lib/coach/knowledge.ts';
import { applyMove, makeBoard } from '#lib/core/board.ts';
import { COVERED, MINE } from '#lib/core/cell.ts';
import { block, cellCount, distance } from '#lib/core/grid.ts';
import { layMines, makeMineText } from '#lib/core/layout.ts';
import type { Random } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { specOf, type Spec } from '#lib/core/spec.ts';
import { RECORD_VERSION, type GameRecord, type TimedMove } from '#lib/record/record.ts';
import { proveSafe } from '#lib/solver/proofs.ts';
import { cellsWhere } from '../puzzles/plain-moves.ts';

const RULES = makeRules('classic', { opening: true });
const MOST_MOVES = 300;
const MOST_GUESSES = 3;
/** Shares of the pace: for any move, and for each cell of the way to it. */
const TAKES = { move: 0.7, cell: 0.1 };

/** It takes the nearest easy move, reads a pattern only when it must, and guesses luckily. */
export function standInGame(spec: Spec, pace: number, random: Random): GameRecord {
  const start = random(cellCount(spec));
  const layout = layMines(spec, random, block(spec, start));
  const board = makeBoard(spec, layout);
  const knowledge = new Knowledge(board);
  const log: TimedMove[] = [];
  let [near, time, guesses] = [start, 0, 0];

  function open(cell: number): void {
    time += Math.round(pace * (TAKES.move + TAKES.cell * distance(spec, near, cell)));
    log.push({ type: 'reveal', cell, time });
    applyMove(board, { type: 'reveal', cell }, RULES);
    knowledge.follow([cell]);
    near = cell;
  }

  const nearest = (test: (cell: number) => boolean): number | undefined =>
    cellsWhere(board, (cell) => board.cells[cell] === COVERED && test(cell))
      .sort((a, b) => distance(spec, near, a) - distance(spec, near, b))
      .at(0);

  function provedCell(): number | undefined {
    const [proof] = proveSafe(board, near);
    if (proof) knowledge.read([proof.cell]);
    return proof?.cell;
  }

  const luckyCell = (): number | undefined =>
    guesses++ < MOST_GUESSES ? nearest((cell) => layout[cell] !== MINE) : undefined;

  for (let cell: number | undefined = start; cell !== undefined;) {
    open(cell);
    if (board.safeLeft === 0 || log.length === MOST_MOVES) break;
    cell = nearest((one) => knowledge.knows(one, 'safe')) ?? provedCell() ?? luckyCell();
  }
  return {
    version: RECORD_VERSION,
    id: 'stand-in',
    date: 0,
    ...specOf(spec),
    rules: RULES,
    layout: makeMineText(layout),
    start,
    origin: { kind: 'random' },
    log,
    time,
  };
}
