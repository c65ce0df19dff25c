// Ties an explanation to the board: each cell that it names gets a letter, in both places.
import type { Marks, Role } from '#lib/coach/marks.ts';
import { canOpen, FLAG, type Cells } from '#lib/core/cell.ts';
import { placeOf, type Size } from '#lib/core/grid.ts';
import type { Language } from '#lib/formats/settings.ts';
import { hintText } from '#lib/text/coach/hints.ts';
import type { At } from '#lib/text/coach/reasons.ts';
import { chanceLabel, wholeChance } from '#lib/text/numbers.ts';
import type { CellNote, NoteOf } from '../board/view/aria-grid.ts';

export interface Chip {
  readonly letter: string;
  readonly role: Role | undefined;
  /** Where the cell is, for a screen reader. */
  readonly place: string;
}

export interface Presentation {
  readonly lines: readonly (readonly (string | Chip)[])[];
  readonly noteOf: NoteOf;
  /** The cells to bring into sight. */
  readonly spotlight: readonly number[];
}

const letterOf = (index: number): string =>
  String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : Math.floor(index / 26));

export function present(
  size: Size,
  language: Language,
  compose: (at: At) => readonly string[],
  marks: Marks = [],
  named: readonly number[] = [],
): Presentation {
  const t = hintText[language];
  const roles = new Map(marks);
  const letters = new Map<number, string>();
  const chipOf = (cell: number): Chip => {
    letters.set(cell, letters.get(cell) ?? letterOf(letters.size));
    return {
      letter: letters.get(cell) ?? '',
      role: roles.get(cell),
      place: ` (${t.place(...placeOf(size, cell))})`,
    };
  };
  // These were named at an earlier stage, and keep their letters.
  named.forEach(chipOf);
  const lines = compose((cell) => `{${cell}}`).map((line) =>
    line.split(/\{(\d+)\}/).map((piece, index) => (index % 2 ? chipOf(Number(piece)) : piece)),
  );
  const noteOf = (cell: number): CellNote | undefined => {
    const [hint, letter] = [roles.get(cell), letters.get(cell)];
    if (!hint && !letter) return undefined;
    return { hint, letter, spoken: (letter ? ` (${letter})` : '') + (hint ? t.roles[hint] : '') };
  };
  return { lines, noteOf, spotlight: [...new Set([...letters.keys(), ...roles.keys()])] };
}

/** Adds each covered cell's odds. A flag keeps its picture unless it is in doubt. */
export const withOdds =
  (noteOf: NoteOf | undefined, cells: Cells, chances: Float64Array, language: Language): NoteOf =>
  (cell) => {
    const [note, chance] = [noteOf?.(cell), chances[cell]];
    const isAsked = canOpen(cells[cell]) || (cells[cell] === FLAG && chance < 1);
    if (!isAsked || Number.isNaN(chance)) return note;
    const spoken = (note?.spoken ?? '') + hintText[language].risk(chanceLabel(chance));
    return { ...note, odds: String(wholeChance(chance)), spoken };
  };
