// Names each look by its shape and by the rules of the game. Shapes give a first guess; the rules
// hold for a font that was never seen, and say when the guess is wrong.
import { COVERED, FLAG, isNumber, isOpen, type Cells } from '#lib/core/cell.ts';
import { forNeighbours, neighbours, type Size } from '#lib/core/grid.ts';
import { certainCells } from '#lib/solver/no-total.ts';
import { likenessesOf, QUESTION_MARK } from './digits.ts';
import { looksOf, type Look } from './looks.ts';
import { distanceOf, quantileOf } from './patch.ts';
import { gaugeOf, leastLike, plainsOf } from './plain.ts';
import { likenessOf } from './shape.ts';
import type { Tile } from './tile.ts';

export interface Naming {
  readonly cells: Cells;
  readonly looks: readonly number[];
  readonly doubtful: readonly number[];
  /** The open cells that break a rule on their own. */
  readonly broken: readonly number[];
  /** The numbers that look like their digit and break no rule. */
  readonly sound: readonly number[];
  /** Cells that show what a covered one looks like. */
  readonly covered: readonly number[];
  /** How many marks are no digit, and like no other. */
  readonly oddMarks: number;
  /** How far the covered look is from the open one. */
  readonly difference: number;
}

const NAMES = [1, 2, 3, 4, 5, 6, 7, 8, FLAG];
/** A mark that is less like every digit than this is more likely a flag. */
const DIGIT_LIKENESS = 0.8;
const SOUND_LIKENESS = 0.85;
/** A cell with this much in it, and no mark that could be made out, is not plain. */
const UNREAD_CONTRAST = 60;
/** The costs are in likeness, for one cell. Players do place wrong flags, so that costs less. */
const COSTS = { brokenRule: 0.3, wrongFlag: 0.04, rim: 0.15, higherDigit: 0.004 };
/** Digits whose likeness differs by less cannot be told apart by shape alone. */
const CLOSE_CALL = 0.03;

function costAt(size: Size, cells: Cells, cell: number): number {
  if (!isOpen(cells[cell])) return 0;
  let room = 0;
  let flags = 0;
  forNeighbours(size, cell, (near) => {
    if (cells[near] >= COVERED) room++;
    if (cells[near] === FLAG) flags++;
  });
  if (cells[cell] === 0 ? room > flags : room < cells[cell]) return COSTS.brokenRule;
  return flags > cells[cell] ? COSTS.wrongFlag : 0;
}

const isPossible = (size: Size, cells: Cells): boolean => certainCells({ ...size, cells }).status !== 'impossible';

function nameAs(cells: Cells, look: Look, name: number): void {
  for (const cell of look.cells) cells[cell] = name;
}

/** What speaks against a name in the look itself. `cover` is how like a covered cell's its rim is. */
const ownCost = ({ likenesses }: Look, name: number, cover: number): number =>
  name === FLAG ? 1 - DIGIT_LIKENESS - COSTS.rim * (cover > 0 ? cover * 2 : cover / 2) : 1 - likenesses[name - 1] + COSTS.higherDigit * name;

/** Gives each look in turn its cheapest name, until none changes. */
function settle(size: Size, cells: Cells, looks: readonly Look[], covers: readonly number[]): void {
  const affected = looks.map((look) => [...new Set(look.cells.flatMap((cell) => [cell, ...neighbours(size, cell)]))]);
  for (let round = 0, hasChanged = true; hasChanged && round < 4; round++) {
    hasChanged = false;
    for (const [index, look] of looks.entries()) {
      const before = cells[look.cells[0]];
      if (before === COVERED) continue;
      const costs = NAMES.map((name) => {
        nameAs(cells, look, name);
        const ofRules = affected[index].reduce((sum, cell) => sum + costAt(size, cells, cell), 0);
        return ofRules + ownCost(look, name, covers[index]) * look.cells.length;
      });
      nameAs(cells, look, NAMES[costs.indexOf(Math.min(...costs))]);
      hasChanged ||= cells[look.cells[0]] !== before;
    }
  }
}

/** The looks that were taken for flags, and are a question mark, a gleam or the pointer. */
function strayMarks(size: Size, cells: Cells, looks: readonly Look[]): { strays: Look[]; unsure: Look[] } {
  const flagged = looks.filter((look) => cells[look.cells[0]] === FLAG);
  const isBesideNumber = (cell: number): boolean => neighbours(size, cell).some((near) => isNumber(cells[near]));
  const isQuestion = ({ likenesses }: Look): boolean => likenesses[QUESTION_MARK] > 0.9;
  const clear = flagged.filter((look) => !isQuestion(look));
  const [usual] = clear
    .filter((look) => look.cells.filter(isBesideNumber).length * 2 >= look.cells.length)
    .sort((a, b) => b.cells.length - a.cells.length);
  // A mark that comes only once may be the pointer.
  function isFlag(look: Look): boolean {
    if (!usual) return false;
    const { mark } = look;
    const hasInk = distanceOf(mark.colour, usual.mark.colour) < 0.5 * usual.mark.contrast;
    const hasShape = likenessOf(mark.shape, usual.mark.shape) > 0.8;
    if (look.cells.length > 1) return hasInk || hasShape;
    if (look !== usual && hasInk && hasShape) return true;
    const isOnly = clear.length === 1 && mark.isEnclosed;
    return isOnly || ((hasInk || hasShape) && certainCells({ ...size, cells }).chances[look.cells[0]] === 1);
  }
  return {
    strays: flagged.filter((look) => !clear.includes(look) || !isFlag(look)),
    unsure: clear.filter((look) => !isFlag(look)),
  };
}

/** The digits that a look could be by its shape, other than its name, the likeliest first. */
const rivalsOf = ({ likenesses }: Look, name: number, within: number): number[] =>
  NAMES.filter((other) => other !== FLAG && other !== name && likenesses[other - 1] > likenesses[name - 1] - within).sort(
    (a, b) => likenesses[b - 1] - likenesses[a - 1],
  );

/** Renames one look if that makes an impossible board possible. Returns the cells that stay in doubt. */
function checkWithSolver(size: Size, cells: Cells, looks: readonly Look[]): number[] {
  const digits = looks.filter((look) => isNumber(cells[look.cells[0]]));
  const worksAs = (look: Look, name: number): boolean => {
    const trial = cells.slice();
    nameAs(trial, look, name);
    return isPossible(size, trial);
  };
  const doubtful: number[] = [];
  if (!isPossible(size, cells)) {
    const mends = digits.flatMap((look) => {
      const name = cells[look.cells[0]];
      return rivalsOf(look, name, 0.12).filter((rival) => worksAs(look, rival)).map((rival) => ({ look, rival, loss: look.likenesses[name - 1] - look.likenesses[rival - 1] }));
    });
    const [mend] = mends.sort((a, b) => a.loss - b.loss);
    if (!mend) return digits.flatMap((look) => (look.cells.length <= 2 ? look.cells : [])).concat(digits[0]?.cells[0] ?? []);
    nameAs(cells, mend.look, mend.rival);
    doubtful.push(...mend.look.cells);
  }
  const isOpenQuestion = (look: Look): boolean => {
    const name = cells[look.cells[0]];
    return look.likenesses[name - 1] < DIGIT_LIKENESS - 0.05 || rivalsOf(look, name, CLOSE_CALL).some((rival) => worksAs(look, rival));
  };
  return [...doubtful, ...digits.filter(isOpenQuestion).flatMap((look) => look.cells)];
}

export function nameCells(size: Size, tiles: readonly Tile[]): Naming {
  const looks = looksOf(tiles);
  const cells = new Uint8Array(tiles.length).fill(COVERED);
  for (const look of looks) {
    const costs = NAMES.map((name) => ownCost(look, name, 0));
    nameAs(cells, look, NAMES[costs.indexOf(Math.min(...costs))]);
  }
  // A flag on a pole can pass for a 1, so the other digits say what an open cell looks like.
  const clear = looks.filter((look) => Math.max(...look.likenesses) > SOUND_LIKENESS + 0.03).flatMap((look) => look.cells);
  const higher = clear.filter((cell) => cells[cell] > 1 && cells[cell] < 4);
  const open = higher.length > 0 ? higher : clear;
  const { coverOf } = gaugeOf(tiles, leastLike(size, cells, tiles, open), open);
  const covers = looks.map((look) => quantileOf(look.cells.slice(0, 9).map(coverOf), 0.5));
  settle(size, cells, looks, covers);
  const { strays, unsure } = strayMarks(size, cells, looks);
  for (const look of strays) nameAs(cells, look, COVERED);
  const plains = plainsOf(size, cells, tiles);
  for (const cell of plains.blank) cells[cell] = 0;
  settle(size, cells, looks.filter((look) => !strays.includes(look)), covers.filter((_, index) => !strays.includes(looks[index])));

  const broken = [...cells.keys()].filter((cell) => costAt(size, cells, cell) === COSTS.brokenRule);
  const bySolver = broken.length === 0 ? checkWithSolver(size, cells, looks) : [];
  const numbers = looks.filter((look) => isNumber(cells[look.cells[0]]));
  const isOdd = (cell: number): boolean => {
    const own = likenessesOf(tiles[cell].mark?.shape ?? new Float32Array());
    return Math.max(...own.slice(0, QUESTION_MARK)) > own[cells[cell] - 1] + CLOSE_CALL && numbers.some((look) => look.cells.includes(cell) && look.likenesses[cells[cell] - 1] === Math.max(...look.likenesses));
  };
  const odd = numbers.flatMap((look) => look.cells.filter(isOdd));
  const unread = [...tiles.keys()].filter((cell) => !tiles[cell].mark && tiles[cell].contrast > UNREAD_CONTRAST);
  const misplaced = looks.flatMap((look, index) => (cells[look.cells[0]] === FLAG && covers[index] < -0.5 && Math.max(...look.likenesses) > 0.7 && look.cells.length < 6 ? look.cells : []));
  const lookOf = new Map(looks.flatMap((look, index) => look.cells.map((cell) => [cell, index + 2])));
  return {
    cells,
    looks: Array.from(cells, (shown, cell) => lookOf.get(cell) ?? Number(shown === 0)),
    doubtful: [...new Set([...broken, ...bySolver, ...odd, ...plains.doubtful, ...unread, ...misplaced, ...unsure.flatMap((look) => look.cells)])].sort((a, b) => a - b),
    broken,
    sound: numbers
      .filter((look) => look.likenesses[cells[look.cells[0]] - 1] >= SOUND_LIKENESS)
      .flatMap((look) => look.cells)
      .filter((cell) => !broken.includes(cell) && tiles[cell].mark?.isEnclosed),
    difference: plains.difference,
    oddMarks: looks.filter((look) => look.cells.length === 1 && !isNumber(cells[look.cells[0]])).length,
    covered: plains.covered,
  };
}
