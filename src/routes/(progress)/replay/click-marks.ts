// What the clicks panel shows on the board.
import type { Place } from '#lib/coach/clicks/findings.ts';
import type { Role } from '#lib/coach/marks.ts';
import type { MoveType } from '#lib/core/board.ts';
import type { Language } from '#lib/formats/settings.ts';
import { placeLines } from '#lib/text/coach/clicks.ts';
import type { Lighting } from '#lib/ui/board/view/aria-grid.ts';
import type { Scene } from '#lib/ui/coach/scenes.ts';

export const ROLES: Record<MoveType, Role> = { reveal: 'safe', flag: 'mine', chord: 'because' };

/** More would be a whole opening, which could not all be kept in sight or read out. */
const MOST_SHADED = 24;

export function placeScene(place: Place, language: Language): Scene {
  const marks = place.cheaper.map(({ cell, type }) => [cell, ROLES[type]] as const);
  const rest = place.opened.filter((cell) => marks.every(([marked]) => marked !== cell));
  const group = rest.length <= MOST_SHADED ? rest : [];
  return {
    say: (at, shaded) => placeLines(place, language, at, group.length > 1 ? shaded : undefined),
    // With no cheaper way to show, the clicks themselves say where the place is.
    marks: marks.length > 0 ? marks : place.cells.map((cell) => [cell, 'because']),
    group,
  };
}

/** Boxes each cell, with a count where it is listed more than once, and dims the rest. */
export function countedMarks(cells: readonly number[], speak: (count: number) => string): Lighting {
  const counts = new Map<number, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return {
    noteOf(cell) {
      const count = counts.get(cell);
      if (count === undefined) return { isDim: true };
      return { hint: 'because', letter: count > 1 ? `×${count}` : undefined, spoken: speak(count) };
    },
    spotlight: [...counts.keys()],
  };
}
