// Of the marks that are no digit, tells the flags from question marks, gleams and the pointer.
import { FLAG, isNumber } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { certainCells } from '#lib/solver/no-total.ts';
import { QUESTION_MARK } from './digits.ts';
import type { Look } from './looks.ts';
import { nameOf, type Labelling } from './names.ts';
import { distanceOf } from './patch.ts';
import { plainsOf } from './plain.ts';
import { likenessOf } from './shape.ts';
import type { Mark, Tile } from './tile.ts';

const QUESTION_LIKENESS = 0.9;
const SAME_FLAG = { likeness: 0.8, shareOfContrast: 0.5 };

const isWellPlaced = ({ box, isEnclosed }: Mark): boolean =>
  isEnclosed && Math.hypot(box.left + box.width / 2 - 0.5, box.top + box.height / 2 - 0.5) < 0.09;

function chancesOf(labelling: Labelling, tiles: readonly Tile[]): Float64Array {
  const cells = labelling.cells.slice();
  for (const cell of plainsOf(labelling, cells, tiles).blank) cells[cell] = 0;
  return certainCells({ ...labelling, cells }).chances;
}

/** `unsure` are the looks that the player should check, whichever way they were taken. */
export function straysOf(
  labelling: Labelling,
  tiles: readonly Tile[],
  looks: readonly Look[],
): { strays: Look[]; unsure: Look[] } {
  const others = looks.filter((look) => nameOf(labelling, look) === FLAG);
  const unknown = others.filter(({ likenesses }) => likenesses[QUESTION_MARK] <= QUESTION_LIKENESS);
  const isBesideNumber = (cell: number): boolean =>
    neighbours(labelling, cell).some((near) => isNumber(labelling.cells[near]));
  const usual = unknown.find(
    ({ cells }) => cells.filter(isBesideNumber).length * 2 >= cells.length,
  );
  if (!usual) return { strays: others, unsure: unknown };

  const hasInk = ({ mark }: Look): boolean =>
    distanceOf(mark.colour, usual.mark.colour) < SAME_FLAG.shareOfContrast * usual.mark.contrast;
  const hasShape = ({ mark }: Look): boolean =>
    likenessOf(mark.shape, usual.mark.shape) > SAME_FLAG.likeness;
  const isLikeUsual = (look: Look): boolean => look !== usual && hasInk(look) && hasShape(look);
  // A mark that comes only once may be the pointer, which is seldom in the middle or on a sure mine.
  const chances = usual.cells.length === 1 ? chancesOf(labelling, tiles) : undefined;
  const flags = unknown.filter((look) => {
    const { mark, cells } = look;
    if (isLikeUsual(look)) return true;
    return (
      (hasInk(look) || hasShape(look)) &&
      (cells.length > 1 || isWellPlaced(mark) || chances?.[cells[0]] === 1)
    );
  });
  return {
    strays: others.filter((look) => !flags.includes(look)),
    unsure: unknown.filter(
      (look) => !flags.includes(look) || (look.cells.length === 1 && !isLikeUsual(look)),
    ),
  };
}
