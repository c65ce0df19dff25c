// The game machine's data, and the pure steps that its actions name.
import { viewOf, type View } from '#lib/coach/view.ts';
import {
  afterMove,
  makeBoard,
  openedCount,
  withLayout,
  type Board,
  type Move,
} from '#lib/core/board.ts';
import { type ProofGrade, makeRules } from '#lib/core/rules.ts';
import { block, centreOf } from '#lib/core/grid.ts';
import { layMines, layoutOf, makeMineText, type Layout } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { PRESETS, specOf } from '#lib/core/spec.ts';
import {
  versionFor,
  type GameRecord,
  type LogEntry,
  type TimedNote,
  type Setup,
} from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import type { Deal, DealRequest } from '#lib/solver/deal.ts';
import type { Beginning, Input } from './game-events.ts';

/** Which game this is. */
export type Header = Pick<GameRecord, 'id' | 'date' | 'rules' | 'origin' | 'link'>;

/** How the mines are laid. All but `seed` and `start` are for no-guess boards. */
export interface Dealing {
  readonly seed: string;
  /** The marked starting cell, where one is known. */
  readonly start: number | null;
  /** The hardest proof allowed, and the hardest that the dealt board needs. */
  readonly cap: ProofGrade;
  readonly grade: ProofGrade | undefined;
  readonly firstCell: number;
  readonly progress: number;
}

export interface Clock {
  /** The timestamp at which the clock read zero; null while it stands. */
  readonly zeroAt: number | null;
  /** Milliseconds on the clock at the latest event. */
  readonly time: number;
}

export interface Game {
  readonly header: Header;
  readonly dealing: Dealing;
  readonly clock: Clock;
  readonly board: Board;
  readonly log: readonly LogEntry[];
  /** While the referee is asked: the move in question, and the input that has come since. */
  readonly waiting: readonly Input[];
}

export function newGame(setup: Setup, { id, date, seed: freshSeed }: Beginning): Game {
  const { rules, origin, link, grade, start = null } = setup;
  // A seed must deal everyone the same board, whatever their settings.
  const [seed, cap = 'count'] = origin.kind === 'seed' ? [origin.seed] : [freshSeed, setup.cap];
  const laysAtOnce = rules.firstClick === 'any' && !rules.noGuess;
  const layout = setup.layout ?? (laysAtOnce ? layMines(setup, seededRandom(seed)) : null);
  return {
    header: { id, date, rules, origin, ...(link && { link }) },
    dealing: { seed, start, cap, grade, firstCell: centreOf(setup), progress: 0 },
    clock: { zeroAt: null, time: 0 },
    board: makeBoard(setup, layout),
    log: [],
    waiting: [],
  };
}

/** What a prerendered page shows. Its empty id says that nothing has been dealt. */
export const noGameYet = (): Game =>
  newGame(
    { ...PRESETS.tuanzi, rules: makeRules('classic'), origin: { kind: 'random' } },
    { id: '', date: 0, seed: '' },
  );

export function restoredGame(record: GameRecord, seed: string, cap?: ProofGrade): Game {
  const { start, log, time } = record;
  const { board } = replay(record);
  const setup = { ...record, cap, layout: board.layout ?? undefined, start: start ?? undefined };
  return { ...newGame(setup, { ...record, seed }), board, log, clock: { zeroAt: null, time } };
}

// A game is saved every second, and its layout seldom changes.
const mineTexts = new WeakMap<Layout, string>();

function mineTextOf(layout: Layout): string {
  const text = mineTexts.get(layout) ?? makeMineText(layout);
  mineTexts.set(layout, text);
  return text;
}

export const recordOf = ({ header, dealing, clock, board, log }: Game): GameRecord => ({
  version: versionFor(board),
  ...header,
  ...specOf(board),
  layout: board.layout && mineTextOf(board.layout),
  start: dealing.start,
  ...(dealing.grade && { grade: dealing.grade }),
  log,
  time: clock.time,
});

/** What the coach is told of the game. */
export const playersView = ({ header, dealing, board, log }: Game): View =>
  viewOf(board, { ...header, start: dealing.start, log });

/** Input events carry their own timestamps, which can be older than the latest tick. */
export const timeAt = ({ clock: { zeroAt, time }, log }: Game, at: number): number =>
  zeroAt === null ? time : Math.max(log.at(-1)?.time ?? 0, Math.round(at - zeroAt));

export const clockAt = (game: Game, at: number): Clock => ({
  ...game.clock,
  time: timeAt(game, at),
});

export function withMines(game: Game, firstCell: number): Game {
  const { board, header, dealing } = game;
  if (board.layout) return game;
  const keepClear = header.rules.firstClick === 'opening' ? block(board, firstCell) : [firstCell];
  const layout = layMines(board, seededRandom(dealing.seed), keepClear);
  return { ...game, board: withLayout(board, layout) };
}

export function withMove(game: Game, { type, cell }: Move, at: number): Game {
  const clock = clockAt(game, at);
  const board = afterMove(game.board, { type, cell }, game.header.rules);
  return { ...game, board, clock, log: [...game.log, { type, cell, time: clock.time }] };
}

export function withNote(game: Game, type: TimedNote['type'], at: number): Game {
  const clock = clockAt(game, at);
  return { ...game, clock, log: [...game.log, { type, time: clock.time }] };
}

export function withFlagChord(game: Game, at: number): Game {
  const clock = clockAt(game, at);
  const note = { type: 'hint', time: clock.time, isFlagChord: true } as const;
  return { ...game, clock, log: [...game.log, note] };
}

export function withUndo(game: Game, at: number): Game {
  const noted = withNote(game, 'undo', at);
  return { ...noted, board: replay(recordOf(noted)).board };
}

export const withDealing = (game: Game, changes: Partial<Dealing>): Game => ({
  ...game,
  dealing: { ...game.dealing, ...changes },
});

export const withDeal = (game: Game, { mineCells, grade }: Deal): Game => ({
  ...withDealing(game, { grade, start: game.dealing.firstCell }),
  board: withLayout(game.board, layoutOf(game.board, mineCells)),
});

/** A challenge is opened from a message and must be read first, so its clock waits for a move. */
export const clockStartsAtOnce = ({ header, board }: Game): boolean =>
  header.rules.clock === 'atOnce' && (header.origin.kind !== 'challenge' || board.flags > 0);

/** Whether the clock of a restored game had started. */
export const wasUnderWay = (game: Game): boolean =>
  game.clock.time > 0 ||
  openedCount(game.board) > 0 ||
  game.board.exploded ||
  clockStartsAtOnce(game);

export const needsDeal = ({ header, board }: Game): boolean =>
  header.rules.noGuess && !board.layout;

export const dealRequestOf = ({ board, dealing }: Game): DealRequest => ({
  ...specOf(board),
  start: dealing.firstCell,
  seed: dealing.seed,
  cap: dealing.cap,
});
