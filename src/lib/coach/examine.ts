// All that Analyse says of a position before any cell is asked about.
import { cellsShowing, FLAG, isOpen } from '#lib/core/cell.ts';
import { centreOf, neighbours } from '#lib/core/grid.ts';
import { conflictOf, type Conflict } from '#lib/solver/conflict.ts';
import type { Position } from '#lib/solver/field.ts';
import { certainCells, NO_TOTAL } from '#lib/solver/no-total.ts';
import { oddsOf, type Odds } from '#lib/solver/odds.ts';
import type { Argument } from './argument.ts';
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
}

const UNKNOWN: Hint = { kind: 'unknown' };

const flagsCounted = (position: Position, { chances }: Odds): Set<number> =>
  new Set(countedFlags(position, (cell) => chances[cell] === 1));

/** The numbers alone prove cells safe, but rank no guesses. */
function hintWithoutTotal(view: View, odds: Odds, [wrong]: readonly number[]): Hint {
  const counted = flagsCounted(view, odds);
  const unflag = wrong === undefined ? undefined : argumentFor(view, wrong, counted);
  if (unflag) return { kind: 'wrongFlag', ...unflag };
  const safe = easiestSafe(view, counted);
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

/** `mines` may be `NO_TOTAL`. */
export function examine(position: Position): Examination {
  const hasTotal = position.mines !== NO_TOTAL;
  const odds = hasTotal ? oddsOf(position) : certainCells(position);
  if (odds.status === 'impossible')
    return { ...odds, conflict: conflictOf(position), hint: UNKNOWN, wrongFlags: [] };
  const view: View = { ...position, win: 'clear', near: centreOf(position), start: null };
  const flags = cellsShowing(position.cells, FLAG);
  const wrongFlags = flags.filter((cell) => odds.chances[cell] === 0);
  return {
    ...odds,
    conflict: null,
    hint: hasTotal ? hintFor(view) : hintWithoutTotal(view, odds, wrongFlags),
    wrongFlags,
    overflagged: wrongFlags.length > 0 ? undefined : overflaggedOf(position, flags),
  };
}

/** Why one cell is certain, or null where it is not. */
export function proofOf({ position, cell }: { position: Position; cell: number }): Argument | null {
  const counted =
    position.mines === NO_TOTAL ? flagsCounted(position, certainCells(position)) : undefined;
  return argumentFor(position, cell, counted) ?? null;
}
