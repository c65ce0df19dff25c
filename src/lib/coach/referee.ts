// Decides a move under Forgiven or Strict. A guess is judged by what the player could see, exactly
// as the review judges it. Where the mines disagree with the outcome, another layout is drawn.
import { openedCount, type Board, type Move } from '#lib/core/board.ts';
import { MINE } from '#lib/core/cell.ts';
import { seededRandom } from '#lib/core/random.ts';
import type { FairMode, Rules } from '#lib/core/rules.ts';
import type { RulingNote } from '#lib/record/record.ts';
import { drawBreaking, drawHolding, type Stake } from '#lib/solver/draw.ts';
import { MINED } from '#lib/solver/field.ts';
import { solve, type Solved } from '#lib/solver/odds.ts';
import { forcedPocket, riskOf, stakeOf } from './judge.ts';

export interface RulingRequest {
  readonly board: Board;
  readonly move: Move;
  readonly win: Rules['win'];
  readonly mode: FairMode;
  readonly seed: string;
}

/** Empty where the move stands on the mines as they lie. */
export interface Ruling {
  readonly note?: RulingNote;
  readonly mineCells?: readonly number[];
}

/** The last flag is forgiven only in 50/50s, or any flags on a covered board would win at once. */
const settlesPockets = (solved: Solved, { cells }: Stake): boolean =>
  cells.every((cell) => {
    const risk = 1 - solved.chances[cell];
    return risk === 0 || forcedPocket(solved, [cell], risk) !== undefined;
  });

export function ruleOn({ board, move, win, mode, seed }: RulingRequest, budget?: number): Ruling {
  const stake = stakeOf(board, move, win);
  const solved = solve(board, budget);
  const risk = riskOf(solved, stake);
  if (risk === 0 || risk === 1) return {};
  if (Number.isNaN(risk)) return { note: 'unjudged' };

  const hasSafeCell = solved.chances.includes(0);
  const isForced =
    stake.as === MINED
      ? openedCount(board) > 0 && settlesPockets(solved, stake)
      : !hasSafeCell || forcedPocket(solved, stake.cells, risk) !== undefined;
  if (!isForced && !hasSafeCell) return {};
  const survives = stake.cells.every(
    (cell) => (board.layout?.[cell] === MINE) === (stake.as === MINED),
  );
  if (isForced ? survives : mode === 'forgiven') return {};
  if (!isForced && !survives) return { note: 'punished' };
  const draw = isForced ? drawHolding : drawBreaking;
  const mineCells = draw(solved.field, stake, seededRandom(seed));
  return mineCells ? { note: isForced ? 'forgiven' : 'punished', mineCells } : { note: 'unjudged' };
}
