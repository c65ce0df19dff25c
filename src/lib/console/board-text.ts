import type { Board } from '#lib/core/board.ts';
import { MINE, WRONG_FLAG, COVERED, EXPLODED, type Cells } from '#lib/core/cell.ts';
import { clamp, columnOf, rowOf } from '#lib/core/grid.ts';

/** A piece of a line. Where it is a cell, `shown` lets the display colour it. */
export interface Span {
  readonly text: string;
  readonly shown?: number;
}

export type Line = readonly Span[];

/** A side longer than this is shown through a window. */
const LONGEST_WHOLE_SIDE = 100;
const WINDOW = { width: 24, height: 20 };
/** For `COVERED` to `WRONG_FLAG`. */
const LETTERS = '.F?**X';

function visible(side: number, window: number, around: number): number[] {
  const length = side > LONGEST_WHOLE_SIDE ? window : side;
  const first = clamp(around - (length >> 1), 0, side - length);
  return Array.from({ length }, (_, index) => first + index);
}

/** Once the game is over every mine is a `*`, flagged or not. */
export function withMinesShown({ layout }: Board, cells: Cells): Cells {
  return cells.map((shown, cell) =>
    layout?.[cell] === MINE && shown !== EXPLODED && shown !== WRONG_FLAG ? MINE : shown,
  );
}

export function boardLines(board: Board, cells: Cells, origin: number, around: number): Line[] {
  const rows = visible(board.height, WINDOW.height, rowOf(board, around));
  const columns = visible(board.width, WINDOW.width, columnOf(board, around));
  const [rowDigits, columnDigits] = [rows, columns].map(
    (numbers) => String(numbers[numbers.length - 1] + origin).length,
  );
  const padded = (text: string | number): string => String(text).padStart(columnDigits + 1);
  const heading = ' '.repeat(rowDigits + 1) + columns.map((x) => padded(x + origin)).join('');
  return [
    [{ text: heading }],
    ...rows.map((row) => [
      { text: `${String(row + origin).padStart(rowDigits)} ` },
      ...columns.map((column) => {
        const shown = cells[row * board.width + column];
        return { text: padded(LETTERS[shown - COVERED] ?? shown), shown };
      }),
    ]),
  ];
}
