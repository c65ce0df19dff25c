// Tells a game that is over. A won board has only mines left, and a lost one shows them all.
import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
import type { Look } from './looks.ts';
import { chancesOf, isBesideNumber, type Labelling } from './rules.ts';
import { symmetryOf } from './shape.ts';
import type { Mark } from './tile.ts';

const ROUND = { symmetry: 0.85, aspect: 1.25, height: 0.35 };
const LEAST_MINES_SHOWN = 2;
/** No board has more of its cells mined. */
const MOST_DENSITY = 0.5;

/** A mine is drawn round, and a flag hangs to one side. */
export const isRound = ({ shape, box: { width, height } }: Mark): boolean =>
  height > ROUND.height &&
  Math.max(width / height, height / width) < ROUND.aspect &&
  symmetryOf(shape) > ROUND.symmetry;

/** `others` are the looks that are no number. */
export function isFinished(labelling: Labelling, others: readonly Look[]): boolean {
  const { cells, openSides } = labelling;
  const chances = chancesOf(labelling);
  const closed = [...cells.keys()].filter((cell) => !isOpen(cells[cell]));
  const isDone = (cell: number): boolean =>
    chances[cell] === 1 || (cells[cell] === FLAG && !isBesideNumber(labelling, cell));
  if (openSides.length === 0 && closed.length > 0 && closed.every(isDone)) return true;

  const marked = new Set(others.flatMap((look) => look.cells));
  const mines = others.flatMap((look) => (isRound(look.mark) ? look.cells : []));
  const inland = closed.filter((cell) => !isBesideNumber(labelling, cell));
  return (
    mines.length >= LEAST_MINES_SHOWN &&
    // Round flags would stand only where the player knew of a mine, and ornaments anywhere.
    (mines.filter((cell) => chances[cell] !== 1).length >= LEAST_MINES_SHOWN ||
      others.some((look) => !isRound(look.mark) && look.cells.length > 1)) &&
    mines.every((cell) => chances[cell] !== 0) &&
    mines.filter((cell) => inland.includes(cell)).length <= 1 + inland.length * MOST_DENSITY &&
    closed.some((cell) => chances[cell] === 1) &&
    // The mine that went off may be drawn so that no mark is made out.
    closed.filter((cell) => chances[cell] === 1 && cells[cell] === COVERED && !marked.has(cell))
      .length <= Math.floor(mines.length / 8)
  );
}
