import { canOpen, FLAG, isOpen, type Cells } from '#lib/core/cell.ts';
import { neighbours, type Size } from '#lib/core/grid.ts';
import type { Language } from '#lib/formats/settings.ts';
import { hintText } from '#lib/text/coach/hints.ts';
import { chanceLabel, wholeChance } from '#lib/text/numbers.ts';
import type { NoteOf } from '../board/view/aria-grid.ts';

export interface OddsView extends Size {
  readonly cells: Cells;
  readonly chances: Float64Array;
}

/** The chance from which each colour begins, after that of the safe cells. */
const RISK_BANDS = [Number.MIN_VALUE, 0.15, 0.3, 0.55, 1];

/** Away from the numbers every cell has the same odds, which are worth saying only once. */
const isInterior = (odds: OddsView, cell: number): boolean =>
  canOpen(odds.cells[cell]) &&
  odds.chances[cell] > 0 &&
  odds.chances[cell] < 1 &&
  !neighbours(odds, cell).some((near) => isOpen(odds.cells[near]));

/** The key to the figures, with the interior's own. */
export function oddsLegend(odds: OddsView, language: Language): string {
  const t = hintText[language];
  const cell = odds.cells.findIndex((_, one) => isInterior(odds, one));
  return cell < 0 ? t.oddsLegend : `${t.oddsLegend} ${t.interior(chanceLabel(odds.chances[cell]))}`;
}

/** Adds each covered cell's odds. A flag gets them only if it is in doubt. */
export const withOdds =
  (noteOf: NoteOf | undefined, odds: OddsView, language: Language): NoteOf =>
  (cell) => {
    const [note, chance, shown] = [noteOf?.(cell), odds.chances[cell], odds.cells[cell]];
    const isAsked = canOpen(shown) || (shown === FLAG && chance < 1);
    if (!isAsked || Number.isNaN(chance)) return note;
    return {
      ...note,
      odds: String(wholeChance(chance)),
      // A cell that the words name keeps its letter and its shade.
      risk:
        note || isInterior(odds, cell)
          ? undefined
          : RISK_BANDS.filter((from) => chance >= from).length,
      spoken: (note?.spoken ?? '') + hintText[language].risk(chanceLabel(chance)),
    };
  };
