// Which sides of a position are worth a second look: a wall in the wrong place makes it
// impossible, and one that is missing may hide its move.
import { cellCount } from '#lib/core/grid.ts';
import { padded, SIDES, sidesAt, withTurned, type Part, type Side } from '#lib/core/sides.ts';
import { conflictOf } from './conflict.ts';
import { certainInPart } from './no-total.ts';

/** Each choice of sides is solved afresh, which a larger position would make slow. */
const MOST_CELLS = 10_000;

/** The smallest choices first. */
const choicesOf = (sides: readonly Side[]): Side[][] =>
  Array.from({ length: 2 ** sides.length - 1 }, (_, choice) =>
    sides.filter((_, at) => ((choice + 1) >> at) & 1),
  ).sort((a, b) => a.length - b.length);

const fewest = (part: Part, sides: readonly Side[], helps: (turned: Part) => boolean): Side[] =>
  (cellCount(part) <= MOST_CELLS &&
    choicesOf(sides).find((choice) => helps(withTurned(part, choice)))) ||
  [];

/** For a position with no safe cell: the fewest open sides that would give one as walls. */
export const sidesToClose = (part: Part): Side[] =>
  fewest(part, part.openSides ?? [], (turned) => certainInPart(turned).chances.includes(0));

/** For numbers that clash: the fewest walls beside them without which all would agree. */
export function sidesToOpen(part: Part): Side[] {
  const whole = padded(part);
  const { numbers = [] } = conflictOf({ ...whole, mines: null }, 0) ?? {};
  if (!numbers.some((cell) => sidesAt(whole, cell).length > 0)) return [];
  const walls = SIDES.filter((side) => !part.openSides?.includes(side));
  return fewest(part, walls, (turned) => certainInPart(turned).status !== 'impossible');
}
