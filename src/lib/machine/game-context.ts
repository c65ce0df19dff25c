// The game machine's data, and the pure steps that its actions name.
import { afterMove, makeBoard, withLayout, type Board, type Move } from '#lib/core/board.ts';
import { block } from '#lib/core/grid.ts';
import { layMines, makeMineText, type Layout } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import type { Rules } from '#lib/core/rules.ts';
import { specOf } from '#lib/core/spec.ts';
import {
  RECORD_VERSION,
  type GameRecord,
  type LogEntry,
  type Origin,
  type TimedNote,
} from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import type { Setup } from '#lib/record/setup.ts';

/** Everything about a new game that is not decided by the rules. */
export interface Beginning {
  readonly id: string;
  readonly date: number;
  readonly seed: string;
  /** A timestamp on the clock of `performance.now()`, as every `at` is. */
  readonly at: number;
}

export interface Game {
  readonly id: string;
  readonly date: number;
  readonly seed: string;
  readonly rules: Rules;
  readonly origin: Origin;
  readonly link: string | undefined;
  readonly start: number | null;
  readonly board: Board;
  readonly log: readonly LogEntry[];
  /** The timestamp at which the clock read zero; null while it stands. */
  readonly zeroAt: number | null;
  /** Milliseconds on the clock at the latest event. */
  readonly time: number;
}

export function newGame(setup: Setup, { id, date, seed: freshSeed }: Beginning): Game {
  const { rules, origin, link, start = null } = setup;
  const seed = origin.kind === 'seed' ? origin.seed : freshSeed;
  const laysAtOnce = rules.firstClick === 'any';
  const layout = setup.layout ?? (laysAtOnce ? layMines(setup, seededRandom(seed)) : null);
  const board = makeBoard(setup, layout);
  return { id, date, seed, rules, origin, link, start, board, log: [], zeroAt: null, time: 0 };
}

export function restoredGame(record: GameRecord, freshSeed: string): Game {
  const { id, date, rules, origin, link, start, log, time } = record;
  const seed = origin.kind === 'seed' ? origin.seed : freshSeed;
  const { board } = replay(record);
  return { id, date, seed, rules, origin, link, start, board, log, zeroAt: null, time };
}

// A game is saved every second, and its layout never changes.
const mineTexts = new WeakMap<Layout, string>();

function mineTextOf(layout: Layout): string {
  const text = mineTexts.get(layout) ?? makeMineText(layout);
  mineTexts.set(layout, text);
  return text;
}

export function recordOf(game: Game): GameRecord {
  const { id, date, rules, origin, link, start, board, log, time } = game;
  return {
    version: RECORD_VERSION,
    id,
    date,
    ...specOf(board),
    rules,
    layout: board.layout && mineTextOf(board.layout),
    start,
    origin,
    ...(link && { link }),
    log,
    time,
  };
}

/** Input events carry their own timestamps, which can be older than the latest tick. */
export const timeAt = ({ zeroAt, time, log }: Game, at: number): number =>
  zeroAt === null ? time : Math.max(log.at(-1)?.time ?? 0, Math.round(at - zeroAt));

export function withMines(game: Game, firstCell: number): Game {
  const { board, rules, seed } = game;
  if (board.layout) return game;
  const keepClear = rules.firstClick === 'opening' ? block(board, firstCell) : [firstCell];
  return { ...game, board: withLayout(board, layMines(board, seededRandom(seed), keepClear)) };
}

export function withMove(game: Game, { type, cell }: Move, at: number): Game {
  const time = timeAt(game, at);
  const board = afterMove(game.board, { type, cell }, game.rules);
  return { ...game, board, time, log: [...game.log, { type, cell, time }] };
}

export function withNote(game: Game, type: TimedNote['type'], at: number): Game {
  const time = timeAt(game, at);
  return { ...game, time, log: [...game.log, { type, time }] };
}
