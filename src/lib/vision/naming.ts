// From a board's tiles to what each cell shows: the marks first, then the cells that have none.
import { COVERED, FLAG, isNumber } from '#lib/core/cell.ts';
import { checkWithSolver, doubtsBySight } from './doubts.ts';
import { looksFinished } from './finished.ts';
import { looksOf, type Look } from './looks.ts';
import { mended, SAME_GROUND, UNREAD_CONTRAST } from './mend.ts';
import { brokenCells, DIGIT_LIKENESS, nameAs, nameByShape, nameOf, settle } from './names.ts';
import { distanceOf } from './patch.ts';
import { quantileOf } from './quantile.ts';
import { gaugeOf, leastLike, plainsOf, type Plains } from './plain.ts';
import { isPossible, type Labelling, type Outline } from './rules.ts';
import { straysOf } from './strays.ts';
import type { Tile } from './tile.ts';

export interface Naming extends Labelling, Pick<Plains, 'covered' | 'difference'> {
  readonly looks: readonly number[];
  readonly doubtful: readonly number[];
  /** The open cells that break a rule on their own. */
  readonly broken: readonly number[];
  /** Those, or else the numbers that cannot all be true. */
  readonly clashing: readonly number[];
  /** The numbers that look like their digit and break no rule. */
  readonly sound: readonly number[];
  /** How many marks are no digit, and like no other. */
  readonly oddMarks: number;
  readonly isFinished: boolean;
}

const LIKENESS = { clear: 0.88, sound: 0.83 };
const MOST_HEIGHT_CHANGE = 0.25;
/** More faint marks than this are the gleam of a theme. */
const MOST_PASSED_OVER = 3;
const FAINT = 0.35;
const CELLS_SAMPLED = 9;

const cellsOf = (looks: readonly Look[]): number[] => looks.flatMap(({ cells }) => cells);

/** Names the looks, and returns how like a covered cell's the rim of each is. */
function nameMarks(
  labelling: Labelling,
  tiles: readonly Tile[],
  looks: readonly Look[],
): Map<Look, number> {
  for (const look of looks) nameAs(labelling, look, nameByShape(look));
  const clear = cellsOf(looks.filter(({ likenesses }) => Math.max(...likenesses) > LIKENESS.clear));
  // A flag on a pole can pass for a 1, so 2 and 3 say what an open cell looks like.
  const sure = clear.filter((cell) => labelling.cells[cell] === 2 || labelling.cells[cell] === 3);
  const open = sure.length > 0 ? sure : clear;
  const { coverOf } = gaugeOf(tiles, leastLike(labelling, tiles, open), open);
  const covers = new Map(
    looks.map((look) => [look, quantileOf(look.cells.slice(0, CELLS_SAMPLED).map(coverOf), 0.5)]),
  );
  settle(labelling, covers);

  const contrast = quantileOf(
    clear.map((cell) => tiles[cell].contrast),
    0.5,
  );
  const isOpenGround = (cell: number): boolean =>
    clear.some((other) => distanceOf(tiles[other].ground, tiles[cell].ground) < SAME_GROUND);
  for (const look of looks) {
    const isOdd = look.cells.length === 1 && Math.max(...look.likenesses) < DIGIT_LIKENESS;
    if (isOdd && !isOpenGround(look.cells[0])) nameAs(labelling, look, FLAG);
    // A flag is not faint, and on open ground.
    const isSmudge =
      nameOf(labelling, look) === FLAG &&
      look.mark.contrast < contrast * FAINT &&
      isOpenGround(look.cells[0]) &&
      (covers.get(look) ?? 0) < 0;
    if (!isSmudge) continue;
    nameAs(labelling, look, COVERED);
    covers.delete(look);
  }
  return covers;
}

export function nameCells(outline: Outline, given: readonly Tile[]): Naming {
  const tiles = mended(outline, given);
  const looks = looksOf(tiles);
  const cells = new Uint8Array(tiles.length).fill(COVERED);
  const labelling = { ...outline, cells };
  const covers = nameMarks(labelling, tiles, looks);
  // Mines that lie on open ground keep the name of flags, so that the numbers have room for them.
  const bared = looks.filter(
    (look) => look.mark.isBall && look.cells.length > 1 && (covers.get(look) ?? 1) <= 0,
  );
  const { strays, unsure } = straysOf(
    labelling,
    tiles,
    looks.filter((look) => !bared.includes(look)),
  );
  for (const look of strays) {
    nameAs(labelling, look, COVERED);
    covers.delete(look);
  }
  const { blank, covered, difference, doubtful } = plainsOf(labelling, tiles);
  for (const cell of blank) cells[cell] = 0;
  // With the blanks known, each number has less room.
  settle(labelling, covers);

  const broken = brokenCells(labelling);
  const numbers = looks.filter((look) => isNumber(nameOf(labelling, look)));
  const byRules = broken.length > 0 ? broken : checkWithSolver(labelling, numbers);
  const inLooks = new Set(cellsOf(looks));
  // Too faint to count beside the digits, but it may be a flag in nearly its ground's colour.
  const passedOver = [...tiles.keys()].filter((cell) => {
    const { mark } = tiles[cell];
    return mark && !inLooks.has(cell) && mark.isEnclosed && mark.contrast > UNREAD_CONTRAST / 2;
  });
  const doubts = new Set([
    ...(passedOver.length > MOST_PASSED_OVER ? [] : passedOver),
    ...byRules,
    ...doubtsBySight(labelling, tiles, covers),
    ...doubtful,
    ...cellsOf(unsure),
  ]);
  const lookOf = new Map(
    looks.flatMap((look, index) => look.cells.map((cell) => [cell, index + 2])),
  );
  // A counter's digits are seldom of the board's size.
  const height = numbers.at(0)?.mark.box.height ?? 0;
  const likely = numbers.filter(
    (look) =>
      look.likenesses[nameOf(labelling, look) - 1] >= LIKENESS.sound &&
      (look.cells.length > 2 || Math.abs(look.mark.box.height / height - 1) < MOST_HEIGHT_CHANGE),
  );
  const others = looks.filter((look) => !numbers.includes(look));
  return {
    ...labelling,
    // Of the cells with no mark, the covered are one look and the blank another.
    looks: Array.from(cells, (shown, cell) => lookOf.get(cell) ?? Number(shown === 0)),
    doubtful: [...doubts].sort((a, b) => a - b),
    broken,
    clashing: broken.length > 0 || !isPossible(labelling) ? byRules : [],
    sound: cellsOf(likely).filter((cell) => !broken.includes(cell) && tiles[cell].mark?.isEnclosed),
    oddMarks: others.filter((look) => look.cells.length === 1).length,
    isFinished: looksFinished(labelling, others, bared.length > 0),
    covered,
    difference,
  };
}
