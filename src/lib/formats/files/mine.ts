// `.mine`: a position as the player sees it, under a line such as `30x16x99`.
import { COVERED, FLAG, isOpen, MINE, type Cells } from '#lib/core/cell.ts';
import { cellCount } from '#lib/core/grid.ts';
import { layoutOf, type Layout } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize, plainText } from '#lib/core/spec.ts';
import type { Position } from '#lib/solver/field.ts';
import { linesOf } from './text-file.ts';

export interface PositionFile extends Position {
  /** Where the file marks exactly as many mines as it has. */
  readonly layout?: Layout;
}

const HEADER = /^(\d+)\s*[x×]\s*(\d+)\s*[x×]\s*(\d+)$/;

/** `?` is a known mine here, not a question mark. */
const MARKS_MINE = 'FM?';
const SHOWS_FLAG = 'FO';

export const hasMineHeader = (firstLine: string): boolean => HEADER.test(plainText(firstLine));

export function parseMine(bytes: Uint8Array): PositionFile {
  const [first, ...rows] = linesOf(bytes).map(({ text }) => text);
  const header = HEADER.exec(plainText(first ?? refuse({ code: 'empty' })));
  if (!header) refuse({ code: 'badMineHeader', text: first });
  const [width, height, mines] = header.slice(1).map(Number);
  const cells = new Uint8Array(cellCount(checkSize({ width, height })));
  if (rows.length < height) refuse({ code: 'tooFewRows', found: rows.length, height });
  const mineCells: number[] = [];
  for (const [row, text] of rows.slice(0, height).entries()) {
    const letters = plainText(text).toUpperCase().padEnd(width, 'H');
    for (let column = 0, cell = row * width; column < width; column++, cell++) {
      const letter = letters[column];
      cells[cell] =
        letter >= '0' && letter <= '8'
          ? Number(letter)
          : SHOWS_FLAG.includes(letter)
            ? FLAG
            : COVERED;
      if (MARKS_MINE.includes(letter)) mineCells.push(cell);
    }
  }
  const layout = mineCells.length === mines ? layoutOf({ width, height }, mineCells) : undefined;
  return { width, height, mines, cells, layout };
}

/** With a layout, its unflagged mines are written as `M`, and only right flags as `F`. */
export function makeMine({ width, height, mines, cells, layout }: PositionFile): string {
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
