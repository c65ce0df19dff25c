// Tells a game that is over. A won board has only mines left, and a lost one shows them all.
import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
import type { Look } from './looks.ts';
import { chancesOf, isBesideNumber, type Labelling } from './rules.ts';

const LEAST_WHOLE_SIDE = 8;
const LEAST_MINES_SHOWN = 2;
/** No board has more of its cells mined. */
const MOST_DENSITY = 0.5;

/** A part that is cut from a larger board would not work out as if it had walls. */
function isWon(labelling: Labelling, closed: readonly number[]): boolean {
  const { width, height, cells, openSides } = labelling;
  if (openSides.length > 0 && Math.min(width, height) < LEAST_WHOLE_SIDE) return false;
  const known = closed.filter((cell) => isBesideNumber(labelling, cell));
  if (closed.some((cell) => cells[cell] !== FLAG && !isBesideNumber(labelling, cell))) return false;
  const chances = chancesOf({ ...labelling, openSides: [] });
  return known.length > 0 && known.every((cell) => chances[cell] === 1);
}

/** `others` are the looks that are no number. With `areBared`, round ones lie on open ground. */
export function looksFinished(
  labelling: Labelling,
  others: readonly Look[],
  areBared: boolean,
): boolean {
  const { cells } = labelling;
  const closed = [...cells.keys()].filter((cell) => !isOpen(cells[cell]));
  if (isWon(labelling, closed)) return true;
  if (!others.some((look) => look.mark.isBall)) return false;
  const chances = chancesOf(labelling);
  const marked = new Set(others.flatMap((look) => look.cells));
  const mines = others.flatMap((look) => (look.mark.isBall ? look.cells : []));
  const inland = closed.filter((cell) => !isBesideNumber(labelling, cell));
  return (
    mines.length >= LEAST_MINES_SHOWN &&
    // Round flags would stand only where the player knew of a mine, and ornaments anywhere.
    (areBared ||
      mines.filter((cell) => chances[cell] !== 1).length >= LEAST_MINES_SHOWN ||
      others.some((look) => !look.mark.isBall && look.cells.length > 1)) &&
    mines.every((cell) => chances[cell] !== 0) &&
    mines.filter((cell) => inland.includes(cell)).length <= 1 + inland.length * MOST_DENSITY &&
    closed.some((cell) => chances[cell] === 1) &&
    // The mine that went off may be drawn so that no mark is made out.
    closed.filter((cell) => chances[cell] === 1 && cells[cell] === COVERED && !marked.has(cell))
      .length <= Math.floor(mines.length / 8)
  );
}
