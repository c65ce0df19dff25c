// Gives each look the name that its shape and the rules of the game speak least against. The
// rules hold for a font that was never seen.
import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
import { clamp, forNeighbours, neighbours } from '#lib/core/grid.ts';
import type { Look } from './looks.ts';
import { unseenAround, type Labelling } from './rules.ts';

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8];
const NAMES = [...DIGITS, FLAG];
/** A mark that is less like every digit than this is more likely a flag. */
export const DIGIT_LIKENESS = 0.8;
/** The digits that a flag on its pole can pass for. */
export const LIKE_A_FLAG = [1, 4, 7];
/** In likeness, for one cell. Players do place wrong flags, so that costs less than a broken rule. */
const COSTS = { brokenRule: 0.3, wrongFlag: 0.04, cover: 0.15, higherDigit: 0.004, twoInks: 0.12 };
const ONE_INK = 0.18;

export const hasTwoInks = ({ mark }: Look): boolean => mark.twoTone > 2 * ONE_INK;

const MOST_ROUNDS = 4;

export const nameOf = ({ cells }: Labelling, look: Look): number => cells[look.cells[0]];

export function nameAs({ cells }: Labelling, look: Look, name: number): void {
  for (const cell of look.cells) cells[cell] = name;
}

function costAt(labelling: Labelling, cell: number): number {
  const { cells } = labelling;
  if (!isOpen(cells[cell])) return 0;
  let room = 0;
  let flags = 0;
  forNeighbours(labelling, cell, (near) => {
    if (cells[near] >= COVERED) room++;
    if (cells[near] === FLAG) flags++;
  });
  const isBroken =
    cells[cell] === 0
      ? room > flags
      : room < cells[cell] && room + unseenAround(labelling, cell) < cells[cell];
  if (isBroken) return COSTS.brokenRule;
  return flags > cells[cell] ? COSTS.wrongFlag : 0;
}

/** Numbers with no room for their mines, and blanks beside a covered cell. */
export const brokenCells = (labelling: Labelling): number[] =>
  [...labelling.cells.keys()].filter((cell) => costAt(labelling, cell) === COSTS.brokenRule);

/** `cover` is how like a covered cell's the look's rim is, from -1 to 1. */
function ownCost({ likenesses, mark }: Look, name: number, cover: number): number {
  // Some programs give a flagged cell a colour of its own, so an unlike rim says less.
  if (name === FLAG) return 1 - DIGIT_LIKENESS - COSTS.cover * Math.max(cover, cover / 2);
  const asFlag = LIKE_A_FLAG.includes(name) ? COSTS.cover * Math.max(0, cover) : 0;
  // A digit has one ink, and a flag's cloth and pole mostly have two.
  const inks = COSTS.twoInks * clamp((mark.twoTone - ONE_INK) / ONE_INK, 0, 1);
  return 1 - likenesses[name - 1] + COSTS.higherDigit * name + asFlag + inks;
}

function cheapest(costOf: (name: number) => number): number {
  const costs = NAMES.map(costOf);
  return NAMES[costs.indexOf(Math.min(...costs))];
}

export const nameByShape = (look: Look): number => cheapest((name) => ownCost(look, name, 0));

/** Gives each look in turn its cheapest name, until none changes. */
export function settle(labelling: Labelling, covers: ReadonlyMap<Look, number>): void {
  // The least sure first, or a clear digit might give way to it.
  const named = [...covers]
    .sort(([a], [b]) => Math.max(...a.likenesses) - Math.max(...b.likenesses))
    .map(([look, cover]) => ({
      look,
      cover,
      affected: [...new Set(look.cells.flatMap((cell) => [cell, ...neighbours(labelling, cell)]))],
    }));
  for (let round = 0, hasChanged = true; hasChanged && round < MOST_ROUNDS; round++) {
    hasChanged = false;
    for (const { look, cover, affected } of named) {
      const before = nameOf(labelling, look);
      const best = cheapest((name) => {
        nameAs(labelling, look, name);
        const ofRules = affected.reduce((sum, cell) => sum + costAt(labelling, cell), 0);
        return ofRules + ownCost(look, name, cover) * look.cells.length;
      });
      nameAs(labelling, look, best);
      hasChanged ||= best !== before;
    }
  }
}
