// The game machine's data, and the pure steps that its actions name.
import { afterMove, makeBoard, withLayout, type Board, type Move } from '#lib/core/board.ts';
import type { Grade } from '#lib/core/grade.ts';
import { block, centreOf } from '#lib/core/grid.ts';
import { layMines, layoutOf, makeMineText, type Layout } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules, type Rules } from '#lib/core/rules.ts';
import { PRESETS, specOf } from '#lib/core/spec.ts';
import {
  RECORD_VERSION,
  type GameRecord,
  type LogEntry,
  type Origin,
  type TimedNote,
} from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import type { Setup } from '#lib/record/setup.ts';
import type { Deal, DealRequest } from '#lib/solver/deal.ts';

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
  /** For a no-guess deal: the hardest proof allowed, the cell to start from, and how far it is. */
  readonly cap: Grade;
  readonly firstCell: number;
  readonly progress: number;
  /** The hardest proof that a no-guess board needs, once it is dealt. */
  readonly grade: Grade | undefined;
  readonly board: Board;
  readonly log: readonly LogEntry[];
  /** The timestamp at which the clock read zero; null while it stands. */
  readonly zeroAt: number | null;
  /** Milliseconds on the clock at the latest event. */
  readonly time: number;
}

export function newGame(setup: Setup, { id, date, seed: freshSeed }: Omit<Beginning, 'at'>): Game {
  const { rules, origin, link, grade, start = null } = setup;
  // A seed must deal everyone the same board, whatever their settings.
  const [seed, cap = 'count'] = origin.kind === 'seed' ? [origin.seed] : [freshSeed, setup.cap];
  const laysAtOnce = rules.firstClick === 'any' && !rules.noGuess;
  const layout = setup.layout ?? (laysAtOnce ? layMines(setup, seededRandom(seed)) : null);
  const deal = { cap, firstCell: centreOf(setup), progress: 0, grade };
  const clock = { zeroAt: null, time: 0 };
  return {
    id,
    date,
    seed,
    rules,
    origin,
    link,
    start,
    ...deal,
    board: makeBoard(setup, layout),
    log: [],
    ...clock,
  };
}

/** What a prerendered page shows. Its empty id says that nothing has been dealt. */
export const noGameYet = (): Game =>
  newGame(
    { ...PRESETS.tuanzi, rules: makeRules('classic'), origin: { kind: 'random' } },
    { id: '', date: 0, seed: '' },
  );

export function restoredGame(record: GameRecord, seed: string, cap?: Grade): Game {
  const { start, log, time } = record;
  const { board } = replay(record);
  const setup = { ...record, cap, layout: board.layout ?? undefined, start: start ?? undefined };
  return { ...newGame(setup, { ...record, seed }), board, log, time };
}

// A game is saved every second, and its layout never changes.
const mineTexts = new WeakMap<Layout, string>();

function mineTextOf(layout: Layout): string {
  const text = mineTexts.get(layout) ?? makeMineText(layout);
  mineTexts.set(layout, text);
  return text;
}

export function recordOf(game: Game): GameRecord {
  const { id, date, rules, origin, link, start, grade, board, log, time } = game;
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
    ...(grade && { grade }),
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

export function withUndo(game: Game, at: number): Game {
  const noted = withNote(game, 'undo', at);
  return { ...noted, board: replay(recordOf(noted)).board };
}

export const needsDeal = ({ rules, board }: Game): boolean => rules.noGuess && !board.layout;

export const dealRequestOf = ({ board, firstCell, seed, cap }: Game): DealRequest => ({
  ...specOf(board),
  start: firstCell,
  seed,
  cap,
});

/** A board that is dealt before the first click marks its start; otherwise that click now opens. */
export function withDeal(game: Game, { mineCells, grade }: Deal, at: number): Game {
  const { board, firstCell, rules } = game;
  const dealt = {
    ...game,
    grade,
    start: firstCell,
    board: withLayout(board, layoutOf(board, mineCells)),
  };
  return rules.firstClick === 'any'
    ? dealt
    : withMove(dealt, { type: 'reveal', cell: firstCell }, at);
}
