// Grades a move by what the player could see, never by how it turned out.
import { targetsOf, type Board, type Move } from '#lib/core/board.ts';
import { cellsShowing, COVERED, FLAG } from '#lib/core/cell.ts';
import { analyse } from '#lib/solver/analysis.ts';
import { Field, MINED, SAFE, UNKNOWN } from '#lib/solver/field.ts';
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
const TOLERANCE = 0.02;
const SAFE_MOVE: Judgement = { grade: 'safe', risk: 0 };

/** The chance that not all of the cells are what the move takes them for. */
function riskOf(
  { field, chances, analysis }: Solved,
  cells: readonly number[],
  as: number,
): number {
  const risks = cells
    .map((cell) => (as === SAFE ? chances[cell] : 1 - chances[cell]))
    .filter((risk) => risk !== 0);
  if (risks.length <= 1 || risks.includes(1)) return risks.includes(1) ? 1 : (risks[0] ?? 0);
  const trial = new Field(field.spec).copy(field);
  for (const cell of cells)
    if (trial.state[field.spotOf(cell)] === UNKNOWN) trial.settle(field.spotOf(cell), as);
  trial.applySingles();
  const { status, logLayouts } = analyse(trial);
  if (status !== 'exact') return status === 'impossible' ? 1 : NaN;
  const survival = Math.exp(logLayouts - analysis.logLayouts);
  return share(Math.max(Number.EPSILON, 1 - survival), survival || Number.MIN_VALUE);
}

/** The cells on which the move stakes the game, and what they must be. */
function stakeOf(view: View, board: Board, move: Move): { cells: number[]; as: number } {
  if (move.type !== 'flag') return { cells: targetsOf(board, move), as: SAFE };
  const isLastFlag =
    view.win === 'flags' && view.cells[move.cell] === COVERED && board.flags + 1 === board.mines;
  return { cells: isLastFlag ? [move.cell, ...cellsShowing(view.cells, FLAG)] : [], as: MINED };
}

/** The pocket that holds all of the move's risk, if no guess in it is clearly safer. */
function forcedPocket(
  solved: Solved,
  staked: readonly number[],
  risk: number,
): number[] | undefined {
  const { chances } = solved;
  const doubtful = staked.filter((cell) => chances[cell] > 0 && chances[cell] < 1);
  const pocket = pocketOf(solved, doubtful[0]);
  const isForced =
    pocket?.every((cell) => risk <= chances[cell] + TOLERANCE) &&
    doubtful.every((cell) => pocket.includes(cell));
  return isForced ? pocket : undefined;
}

export function judge(view: View, board: Board, move: Move): Judgement {
  const { cells, as } = stakeOf(view, board, move);
  const placesFlag = move.type === 'flag' && view.cells[move.cell] === COVERED;
  if (cells.length === 0 && !placesFlag) return SAFE_MOVE;
  if (as === SAFE && (view.start === 'any' || view.start === move.cell)) return SAFE_MOVE;
  const solved = solve(view);
  const { chances } = solved;
  const risk = riskOf(solved, cells, as);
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
  if (best && risk <= best.risk + TOLERANCE) return { grade: 'forced', risk, best };
  // Waiting would not have helped, so such a guess is forced whenever it is taken.
  const pocket = forcedPocket(solved, cells, risk);
  if (pocket) return { grade: 'forced', risk, pocket };
  return best
    ? { grade: 'poorer', risk, best }
    : { grade: 'needless', risk, argument: easiestSafe(view), safeCells };
}
