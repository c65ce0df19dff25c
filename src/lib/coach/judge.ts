// Grades a move by what the player could see, never by how it turned out.
import { stakedCells, type Board, type Move } from '#lib/core/board.ts';
import { COVERED } from '#lib/core/cell.ts';
import { analyse } from '#lib/solver/analysis.ts';
import { supposing, type Stake } from '#lib/solver/draw.ts';
import { MINED, SAFE } from '#lib/solver/field.ts';
import { bestMove } from '#lib/solver/guess.ts';
import { solve, type Solved } from '#lib/solver/odds.ts';
import { pocketOf } from '#lib/solver/pocket.ts';
import { share } from '#lib/solver/weigh.ts';
import type { Argument } from './argument.ts';
import { argumentFor, easiestSafe, guessOf, type Guess } from './hint.ts';
import type { View } from './view.ts';

export const MOVE_GRADES = ['safe', 'opening', 'forced', 'poorer', 'needless', 'mistake'] as const;
/** `opening` takes the moves before it to tell, so only a review gives it. `ungraded`: the position was past the solver's budget. */
export type MoveGrade = (typeof MOVE_GRADES)[number] | 'ungraded';

export interface Judgement {
  readonly grade: MoveGrade;
  /** The chance that the move loses at once. */
  readonly risk: number;
  /** For a mistake, why it was one; for a needless guess, a safe cell that was there. */
  readonly argument?: Argument;
  /** The best guess, where nothing was safe. */
  readonly best?: Guess;
  /** For a mistake or a needless guess: every cell that was provably safe. */
  readonly safeCells?: readonly number[];
  /** For a needless first click: the marked start, which is safe though no number proves it. */
  readonly start?: number;
  /** For a guess that is forced although better moves were there: the cells that need one. */
  readonly pocket?: readonly number[];
}

/** A guess this close to the best one's risk is as good. */
export const GUESS_TOLERANCE = 0.02;
const SAFE_MOVE: Judgement = { grade: 'safe', risk: 0 };

/** The chance that not all of the cells are what the move takes them for. */
export function riskOf({ field, chances, analysis }: Solved, { cells, as }: Stake): number {
  const risks = cells
    .map((cell) => (as === SAFE ? chances[cell] : 1 - chances[cell]))
    .filter((risk) => risk !== 0);
  if (risks.length <= 1 || risks.includes(1)) return risks.includes(1) ? 1 : (risks[0] ?? 0);
  const { status, logLayouts } = analyse(supposing(field, { cells, as }));
  if (status !== 'exact') return status === 'impossible' ? 1 : NaN;
  const survival = Math.exp(logLayouts - analysis.logLayouts);
  return share(Math.max(Number.EPSILON, 1 - survival), survival || Number.MIN_VALUE);
}

export const stakeOf = (board: Board, move: Move, win: View['win']): Stake => ({
  cells: stakedCells(board, move, win),
  as: move.type === 'flag' ? MINED : SAFE,
});

/** The pocket that holds all of the move's risk, if no guess in it is clearly safer. */
export function forcedPocket(
  solved: Solved,
  staked: readonly number[],
  risk: number,
): number[] | undefined {
  const { chances } = solved;
  const doubtful = staked.filter((cell) => chances[cell] > 0 && chances[cell] < 1);
  const pocket = pocketOf(solved, doubtful[0]);
  const isForced =
    pocket?.every((cell) => risk <= chances[cell] + GUESS_TOLERANCE) &&
    doubtful.every((cell) => pocket.includes(cell));
  return isForced ? pocket : undefined;
}

export function judge(view: View, board: Board, move: Move): Judgement {
  const { cells, as } = stakeOf(board, move, view.win);
  const placesFlag = move.type === 'flag' && view.cells[move.cell] === COVERED;
  if (cells.length === 0 && !placesFlag) return SAFE_MOVE;
  if (as === SAFE && (view.start === 'any' || view.start === move.cell)) return SAFE_MOVE;
  const solved = solve(view);
  const { chances } = solved;
  const risk = riskOf(solved, { cells, as });
  const isWrongFlag = placesFlag && chances[move.cell] === 0;
  if (risk === 0 && !isWrongFlag) return SAFE_MOVE;
  if (Number.isNaN(risk)) return { grade: 'ungraded', risk };

  const safeCells = [...chances.keys()].filter((cell) => chances[cell] === 0);
  if (risk === 1 || isWrongFlag) {
    const disproved = isWrongFlag
      ? move.cell
      : cells.find((cell) => chances[cell] === (as === SAFE ? 1 : 0));
    const argument = disproved === undefined ? undefined : argumentFor(view, disproved);
    return { grade: 'mistake', risk, argument, safeCells };
  }
  if (typeof view.start === 'number') return { grade: 'needless', risk, start: view.start };
  const best = safeCells.length > 0 ? undefined : guessOf(chances, bestMove(solved) ?? move.cell);
  const isForgivable = view.forgives && as === SAFE;
  if (best && (isForgivable || risk <= best.risk + GUESS_TOLERANCE))
    return { grade: 'forced', risk, best };
  // Waiting would not have helped, so such a guess is forced whenever it is taken.
  const pocket = forcedPocket(solved, cells, risk);
  if (pocket) return { grade: 'forced', risk, pocket, best };
  return best
    ? { grade: 'poorer', risk, best }
    : { grade: 'needless', risk, argument: easiestSafe(view), safeCells };
}
