// Of the marks that are no digit, tells the flags from question marks, ornaments, gleams and the pointer.
import { FLAG } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { QUESTION_MARK } from './digits.ts';
import type { Look } from './looks.ts';
import { hasTwoInks, nameOf } from './names.ts';
import { distanceOf } from './patch.ts';
import { plainsOf } from './plain.ts';
import { chancesOf, isBesideNumber, unseenAround, type Labelling } from './rules.ts';
import { likenessOf, symmetryOf } from './shape.ts';
import type { Mark, Tile } from './tile.ts';

const QUESTION_LIKENESS = 0.9;
/** So few marks may be ornaments that happen to lie on mines. */
const FEW = 4;
/** A flag hangs to one side. */
const LOPSIDED = 0.75;
const SAME_FLAG = { likeness: 0.8, shareOfContrast: 0.5 };

const isWellPlaced = ({ box, isEnclosed }: Mark): boolean =>
  isEnclosed && Math.hypot(box.left + box.width / 2 - 0.5, box.top + box.height / 2 - 0.5) < 0.09;

/** How many marks of one look must stand where no player would put a flag, to be ornaments. */
const MISPLACED = { least: 2, share: 0.25 };

function withBlanks(labelling: Labelling, tiles: readonly Tile[]): Labelling {
  const cells = labelling.cells.slice();
  for (const cell of plainsOf(labelling, tiles).blank) cells[cell] = 0;
  return { ...labelling, cells };
}

/** `unsure` are the looks that the player should check, whichever way they were taken. */
export function straysOf(
  labelling: Labelling,
  tiles: readonly Tile[],
  looks: readonly Look[],
): { strays: Look[]; unsure: Look[] } {
  const others = looks.filter((look) => nameOf(labelling, look) === FLAG);
  if (others.length === 0) return { strays: [], unsure: [] };
  const chances = chancesOf(withBlanks(labelling, tiles));
  // Out among covered cells, where no number says anything.
  const isAdrift = (cell: number): boolean =>
    !isBesideNumber(labelling, cell) &&
    unseenAround(labelling, cell) === 0 &&
    neighbours(labelling, cell).filter((near) => labelling.cells[near] !== FLAG).length > 1;
  const isOrnament = ({ cells }: Look): boolean =>
    cells.filter((cell) => isAdrift(cell) || chances[cell] === 0).length >=
    Math.max(MISPLACED.least, cells.length * MISPLACED.share);
  const unknown = others.filter(
    (look) => look.likenesses[QUESTION_MARK] <= QUESTION_LIKENESS && !isOrnament(look),
  );
  const usual = unknown.find(({ cells }) => cells.filter(isAdrift).length * 2 <= cells.length);
  if (!usual) return { strays: others, unsure: unknown };

  const hasInk = ({ mark }: Look): boolean =>
    distanceOf(mark.colour, usual.mark.colour) < SAME_FLAG.shareOfContrast * usual.mark.contrast;
  const hasShape = ({ mark }: Look): boolean =>
    likenessOf(mark.shape, usual.mark.shape) > SAME_FLAG.likeness;
  const isLikeUsual = (look: Look): boolean => look !== usual && hasInk(look) && hasShape(look);
  // A mark that comes only once may be the pointer, which is seldom in the middle or on a sure mine.
  const flags = unknown.filter((look) => {
    const { mark, cells } = look;
    if (isLikeUsual(look)) return true;
    return (
      (hasInk(look) || hasShape(look)) &&
      (cells.length > 1 ||
        isWellPlaced(mark) ||
        (usual.cells.length === 1 && chances[cells[0]] === 1))
    );
  });
  const isSure = (look: Look): boolean =>
    isLikeUsual(look) ||
    look.cells.length > FEW ||
    (!look.cells.some(isAdrift) &&
      (look.cells.length > 1 ||
        (look === usual &&
          isWellPlaced(look.mark) &&
          (hasTwoInks(look) ||
            (chances[look.cells[0]] === 1 && symmetryOf(look.mark.shape) < LOPSIDED)))));
  return {
    strays: others.filter((look) => !flags.includes(look)),
    unsure: unknown.filter((look) => !flags.includes(look) || !isSure(look)),
  };
}
