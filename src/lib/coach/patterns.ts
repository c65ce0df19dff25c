import { isOpen } from '#lib/core/cell.ts';
import { cellAt, columnOf, isSquares, NO_CELL, rowOf } from '#lib/core/grid.ts';
import type { Reader } from './reader.ts';
import { hasKnownMines, type Clue, type Pattern } from './reason.ts';

/** The well-known name of a pair's step: numbers side by side, counted after their known mines. */
export function patternOf(reader: Reader, more: Clue, less: Clue): Pattern | undefined {
  const { position } = reader;
  if (!isSquares(position)) return undefined;
  const [row, column] = [rowOf(position, more.cell), columnOf(position, more.cell)];
  const [down, across] = [row - rowOf(position, less.cell), column - columnOf(position, less.cell)];
  if (Math.abs(down) + Math.abs(across) !== 1 || less.need !== 1 || more.need > 2) return undefined;
  const named = (name: Pattern['name'], ...further: Clue[]): Pattern => ({
    name,
    isReduced: hasKnownMines([less, more, ...further]),
  });
  if (more.need === 1) return named('1-1');

  const lineOf = (cell: number): number =>
    down ? columnOf(position, cell) : rowOf(position, cell);
  /** The number further along the row, if its open questions all lie in the same wall. */
  const clueAt = (steps: number): Clue | undefined => {
    const cell = cellAt(position, row + down * steps, column + across * steps);
    if (cell === NO_CELL || !isOpen(position.cells[cell])) return undefined;
    const clue = reader.clueAt(cell);
    const isWall = new Set([...clue.open, ...more.open].map(lineOf)).size === 1;
    return isWall && reader.flagsAmong(clue.open).length === 0 ? clue : undefined;
  };
  const [third, fourth] = [clueAt(1), clueAt(2)];
  if (third?.need === 1) return named('1-2-1', third);
  return third?.need === 2 && fourth?.need === 1 ? named('1-2-2-1', third, fourth) : named('1-2');
}
