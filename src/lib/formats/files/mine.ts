// Writes `.mine`: a position as the player sees it. `typed-position.ts` reads it.
import { FLAG, isOpen, MINE, type Cells } from '#lib/core/cell.ts';
import { refuse } from '#lib/core/problem.ts';
import { isPart } from '#lib/core/sides.ts';
import type { PositionFile } from './content.ts';

/** With a layout, its unflagged mines are written as `M`, and only right flags as `F`. */
export function makeMine(position: PositionFile): string {
  const { width, height, mines, cells, layout } = position;
  if (isPart(position)) refuse({ code: 'cannotWrite', format: '.mine', because: 'openSides' });
  if (mines === null) refuse({ code: 'cannotWrite', format: '.mine', because: 'noTotal' });
  const letterOf = (shown: Cells[number], cell: number): string => {
    if (isOpen(shown)) return String(shown);
    if (shown === FLAG) return layout && layout[cell] !== MINE ? 'O' : 'F';
    return layout?.[cell] === MINE ? 'M' : 'H';
  };
  const letters = Array.from(cells, letterOf);
  const rows = Array.from({ length: height }, (_, row) =>
    letters.slice(row * width, (row + 1) * width).join(''),
  );
  return `${width}x${height}x${mines}\n${rows.join('\n')}\n`;
}
