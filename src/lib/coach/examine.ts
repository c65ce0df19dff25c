// All that Analyse says of a position before any cell is asked about. With a side open, its cells
// are numbered as in the padded position, since a proof may pass through those beyond the side.
import { cellsShowing, FLAG, isOpen } from '#lib/core/cell.ts';
import { centreOf, distance, neighbours } from '#lib/core/grid.ts';
import type { Side } from '#lib/core/sides.ts';
import { conflictOf, type Conflict } from '#lib/solver/conflict.ts';
import type { Position } from '#lib/solver/field.ts';
import {
  certainCells,
  NO_TOTAL,
  workedOn,
  type Stated,
  type Worked,
} from '#lib/solver/no-total.ts';
import { oddsOf, type Odds } from '#lib/solver/odds.ts';
import { sidesToClose, sidesToOpen } from '#lib/solver/sides.ts';
import { cluesOf, type Argument } from './argument.ts';
import { argumentFor, easiestSafe, hintFor, type Hint } from './hint.ts';
import { countedFlags } from './reader.ts';
import type { View } from './view.ts';

export interface Examination extends Odds {
  /** Of an impossible position. */
  readonly conflict: Conflict | null;
  readonly hint: Hint;
  /** Flags on cells that are provably safe. */
  readonly wrongFlags: readonly number[];
  /** Where no one flag is provably wrong: a number with more flags around it than it allows. */
  readonly overflagged?: { readonly cell: number; readonly flags: readonly number[] };
  /** The sides that would make it possible if open, or else would give a safe cell as walls. */
  readonly sidesToTurn: readonly Side[];
}

const UNKNOWN: Hint = { kind: 'unknown' };
/** How many safe cells are tried for the plainest proof. */
const MOST_TRIED = 30;

const flagsCounted = (position: Position, { chances }: Odds): Set<number> =>
  new Set(countedFlags(position, (cell) => chances[cell] === 1));

/** The easiest safe cell of a part may be unseen, and a proof is plainer where all its cells show. */
function easiestSeen(
  view: View & Worked,
  { chances }: Odds,
  flags: Set<number>,
): Argument | undefined {
  const seen = new Set(view.places);
  const isBySide = (cell: number): boolean =>
    neighbours(view, cell).some((near) => !seen.has(near));
  const easiest = easiestSafe(view, flags);
  if (!easiest || !cluesOf(easiest).some(isBySide)) return easiest;
  const effortOf = (argument: Argument): number =>
    cluesOf(argument).reduce((sum, cell) => sum + (isBySide(cell) ? 2.5 : 1), 0);
  return view.places
    .filter((cell) => chances[cell] === 0)
    .sort((a, b) => distance(view, a, view.near) - distance(view, b, view.near))
    .slice(0, MOST_TRIED)
    .flatMap((cell) => argumentFor(view, cell, flags) ?? [])
    .sort((a, b) => effortOf(a) - effortOf(b))
    .at(0);
}

/** The numbers alone prove cells safe, but rank no guesses. */
function hintWithoutTotal(view: View & Worked, odds: Odds, [wrong]: readonly number[]): Hint {
  const counted = flagsCounted(view, odds);
  const unflag = wrong === undefined ? undefined : argumentFor(view, wrong, counted);
  if (unflag) return { kind: 'wrongFlag', ...unflag };
  const safe = easiestSeen(view, odds, counted);
  return safe ? { kind: 'safe', ...safe } : UNKNOWN;
}

function overflaggedOf(position: Position, flags: number[]): Examination['overflagged'] {
  const { cells } = position;
  for (const flag of flags) {
    for (const cell of neighbours(position, flag).filter((near) => isOpen(cells[near]))) {
      const around = neighbours(position, cell).filter((near) => cells[near] === FLAG);
      if (around.length > cells[cell]) return { cell, flags: around };
    }
  }
  return undefined;
}

export function examine(stated: Stated): Examination {
  const position = workedOn(stated);
  const hasTotal = position.mines !== NO_TOTAL;
  const odds = hasTotal ? oddsOf(position) : certainCells(position);
  if (odds.status === 'impossible') {
    const conflict = conflictOf(position);
    const sidesToTurn = conflict?.usesTotal === false ? sidesToOpen(stated) : [];
    return { ...odds, conflict, hint: UNKNOWN, wrongFlags: [], sidesToTurn };
  }
  const hasMove = position.places.some((cell) => odds.chances[cell] === 0);
  const view: View & Worked = { ...position, win: 'clear', near: centreOf(position), start: null };
  const flags = cellsShowing(position.cells, FLAG);
  const wrongFlags = flags.filter((cell) => odds.chances[cell] === 0);
  return {
    ...odds,
    conflict: null,
    hint: hasTotal ? hintFor(view) : hintWithoutTotal(view, odds, wrongFlags),
    wrongFlags,
    overflagged: wrongFlags.length > 0 ? undefined : overflaggedOf(position, flags),
    sidesToTurn: hasMove ? [] : sidesToClose(stated),
  };
}

/** Why one cell is certain, or null where it is not. */
export function proofOf({ position, cell }: { position: Position; cell: number }): Argument | null {
  const counted =
    position.mines === NO_TOTAL ? flagsCounted(position, certainCells(position)) : undefined;
  return argumentFor(position, cell, counted) ?? null;
}
