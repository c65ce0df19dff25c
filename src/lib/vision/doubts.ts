// Finds the cells that a reading cannot vouch for. A misread board gives advice that loses a game.
import { cellsShowing, FLAG, isNumber } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { conflictOf } from '#lib/solver/conflict.ts';
import { certainCells } from '#lib/solver/no-total.ts';
import { likenessesOf } from './digits.ts';
import type { Look } from './looks.ts';
import { UNREAD_CONTRAST } from './mend.ts';
import { DIGITS, LIKE_A_FLAG, nameAs, nameOf, type Draft } from './names.ts';
import type { Tile } from './tile.ts';

/** Differences in likeness: too small to tell two digits apart, and too large for the rules to overrule unsaid. */
const [CLOSE_CALL, CLEAR_CALL] = [0.03, 0.06];
/** A look is renamed to make the board possible only to a digit that it is nearly as like. */
const MOST_LOSS = 0.12;
const POOR_LIKENESS = 0.75;
/** A flag that comes more often than this is no misread digit. */
const FEW = 5;

const isPossible = (draft: Draft): boolean => certainCells(draft).status !== 'impossible';

function isPossibleAs(draft: Draft, look: Look, name: number): boolean {
  const trial = { ...draft, cells: draft.cells.slice() };
  nameAs(trial, look, name);
  return isPossible(trial);
}

/** How much less like another digit the look is than like its name. */
const lossOf = (draft: Draft, look: Look, digit: number): number =>
  look.likenesses[nameOf(draft, look) - 1] - look.likenesses[digit - 1];

const rivalsOf = (draft: Draft, look: Look, within: number): number[] =>
  DIGITS.filter((digit) => digit !== nameOf(draft, look) && lossOf(draft, look, digit) < within);

/** Renames one look if that makes an impossible board possible. Returns the cells that stay in doubt. */
export function checkWithSolver(draft: Draft, numbers: readonly Look[]): number[] {
  const renamed: number[] = [];
  if (!isPossible(draft)) {
    const mend = numbers
      .flatMap((look) => rivalsOf(draft, look, MOST_LOSS).map((digit) => ({ look, digit })))
      .sort((a, b) => lossOf(draft, a.look, a.digit) - lossOf(draft, b.look, b.digit))
      .find(({ look, digit }) => isPossibleAs(draft, look, digit));
    if (!mend) return [...(conflictOf({ ...draft, mines: null })?.numbers ?? [])];
    nameAs(draft, mend.look, mend.digit);
    renamed.push(...mend.look.cells);
  }
  const isOpenQuestion = (look: Look): boolean =>
    rivalsOf(draft, look, CLOSE_CALL).some((digit) => isPossibleAs(draft, look, digit));
  return [...renamed, ...numbers.filter(isOpenQuestion).flatMap(({ cells }) => cells)];
}

function doubtsInLook(
  draft: Draft,
  tiles: readonly Tile[],
  look: Look,
  cover: number,
): readonly number[] {
  const [name, most] = [nameOf(draft, look), Math.max(...look.likenesses)];
  if (name === FLAG)
    return cover < -0.5 && most > POOR_LIKENESS && look.cells.length <= FEW ? look.cells : [];
  if (!isNumber(name)) return [];
  const likeness = look.likenesses[name - 1];
  const mayBeFlag = cover > 0 && look.cells.length <= FEW && LIKE_A_FLAG.includes(name);
  if (mayBeFlag || likeness < POOR_LIKENESS || most - likeness > CLEAR_CALL) return look.cells;
  // Two digits may have been taken for one look.
  return look.cells.filter((cell) => {
    const { mark } = tiles[cell];
    const own = mark ? likenessesOf(mark.shape) : look.likenesses;
    return Math.max(...own.slice(0, DIGITS.length)) - own[name - 1] > most - likeness + CLOSE_CALL;
  });
}

/** Marks that do not look like their name, flags among blanks, and cells with something in them that was not made out. */
export const doubtsBySight = (
  draft: Draft,
  tiles: readonly Tile[],
  covers: ReadonlyMap<Look, number>,
): number[] => [
  ...[...covers].flatMap(([look, cover]) => doubtsInLook(draft, tiles, look, cover)),
  ...cellsShowing(draft.cells, FLAG).filter((flag) =>
    neighbours(draft, flag).some((near) => draft.cells[near] === 0),
  ),
  ...[...tiles.keys()].filter(
    (cell) => !tiles[cell].mark && tiles[cell].contrast > UNREAD_CONTRAST,
  ),
];
