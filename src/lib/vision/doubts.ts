// Finds the cells that a reading cannot vouch for. A misread board gives advice that loses a game.
import { cellsShowing, FLAG, isNumber } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { likenessesOf } from './digits.ts';
import type { Look } from './looks.ts';
import { UNREAD_CONTRAST } from './mend.ts';
import { DIGITS, hasTwoInks, LIKE_A_FLAG, nameAs, nameOf } from './names.ts';
import { clashingCells, isPossible, type Labelling } from './rules.ts';
import type { Tile } from './tile.ts';

/** Differences in likeness: too small to tell two digits apart, and too large for the rules to overrule unsaid. */
const [CLOSE_CALL, CLEAR_CALL] = [0.03, 0.06];
/** A look is renamed to make the board possible only to a digit that it is nearly as like. */
const MOST_LOSS = 0.12;
const POOR_LIKENESS = 0.75;
/** A flag that comes more often than this is no misread digit. */
const FEW = 5;

function isPossibleAs(labelling: Labelling, look: Look, name: number): boolean {
  const trial = { ...labelling, cells: labelling.cells.slice() };
  nameAs(trial, look, name);
  return isPossible(trial);
}

/** How much less like another digit the look is than like its name. */
const lossOf = (labelling: Labelling, look: Look, digit: number): number =>
  look.likenesses[nameOf(labelling, look) - 1] - look.likenesses[digit - 1];

const rivalsOf = (labelling: Labelling, look: Look, within: number): number[] =>
  DIGITS.filter(
    (digit) => digit !== nameOf(labelling, look) && lossOf(labelling, look, digit) < within,
  );

/** Renames one look if that makes an impossible board possible. Returns the cells that stay in doubt. */
export function checkWithSolver(labelling: Labelling, numbers: readonly Look[]): number[] {
  const renamed: number[] = [];
  if (!isPossible(labelling)) {
    const mend = numbers
      .flatMap((look) => rivalsOf(labelling, look, MOST_LOSS).map((digit) => ({ look, digit })))
      .sort((a, b) => lossOf(labelling, a.look, a.digit) - lossOf(labelling, b.look, b.digit))
      .find(({ look, digit }) => isPossibleAs(labelling, look, digit));
    if (!mend) return clashingCells(labelling);
    nameAs(labelling, mend.look, mend.digit);
    renamed.push(...mend.look.cells);
  }
  const isOpenQuestion = (look: Look): boolean =>
    rivalsOf(labelling, look, CLOSE_CALL).some((digit) => isPossibleAs(labelling, look, digit));
  return [...renamed, ...numbers.filter(isOpenQuestion).flatMap(({ cells }) => cells)];
}

function doubtsInLook(
  labelling: Labelling,
  tiles: readonly Tile[],
  look: Look,
  cover: number,
): readonly number[] {
  const [name, most] = [nameOf(labelling, look), Math.max(...look.likenesses)];
  if (name === FLAG)
    return cover < -0.5 && !hasTwoInks(look) && most > POOR_LIKENESS && look.cells.length <= FEW
      ? look.cells
      : [];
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
  labelling: Labelling,
  tiles: readonly Tile[],
  covers: ReadonlyMap<Look, number>,
): number[] => [
  ...[...covers].flatMap(([look, cover]) => doubtsInLook(labelling, tiles, look, cover)),
  ...cellsShowing(labelling.cells, FLAG).filter((flag) =>
    neighbours(labelling, flag).some((near) => labelling.cells[near] === 0),
  ),
  ...[...tiles.keys()].filter(
    (cell) => !tiles[cell].mark && tiles[cell].contrast > UNREAD_CONTRAST,
  ),
];
