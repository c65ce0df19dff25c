import { neighbours, type Size } from '#lib/core/grid.ts';
import type { Language } from '#lib/formats/settings.ts';
import { pictureText } from '#lib/text/picture.ts';
import type { CellNote, NoteOf } from '#lib/ui/board/view/aria-grid.ts';
import type { Scene } from '#lib/ui/coach/scenes.ts';

type Doubt = NonNullable<CellNote['doubt']>;

/** Adds the marks of doubt. A later kind takes the place of an earlier one. */
export function withDoubts(
  noteOf: NoteOf | undefined,
  cellsOf: Record<Doubt, readonly number[]>,
  language: Language,
): NoteOf {
  const doubts = new Map(
    (['misread', 'conflict', 'checking'] as const).flatMap((doubt) =>
      cellsOf[doubt].map((cell) => [cell, doubt] as const),
    ),
  );
  return (cell) => {
    const [note, doubt] = [noteOf?.(cell), doubts.get(cell)];
    if (!doubt) return note;
    // Odds would hide the very thing that is to be checked.
    const spoken = (note?.spoken ?? '') + pictureText[language].spoken[doubt];
    return { ...note, doubt, risk: undefined, spoken };
  };
}

/** Whether an explanation calls a cell certain, and reads or counts a cell that may be misread. */
export function restsOnDoubt(
  size: Size,
  scenes: readonly Scene[],
  doubtful: readonly number[],
): boolean {
  const marks = scenes.flatMap((scene) => scene.marks ?? []);
  const used = marks.flatMap(([cell, role]) =>
    role === 'because' ? [cell, ...neighbours(size, cell)] : [cell],
  );
  return (
    marks.some(([, role]) => role === 'safe' || role === 'mine') &&
    used.some((cell) => doubtful.includes(cell))
  );
}
