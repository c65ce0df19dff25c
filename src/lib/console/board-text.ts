import type { Board } from '#lib/core/board.ts';
import { MINE, WRONG_FLAG, COVERED, EXPLODED, type Cells } from '#lib/core/cell.ts';
import { clamp, columnOf, gridOf, rowOf, type Size } from '#lib/core/grid.ts';

/** A piece of a line. Where it is a cell, `shown` lets the display colour it. */
export interface Span {
  readonly text: string;
  readonly shown?: number;
  /** It says that the game is paused, which is true only for a while. */
  readonly isPauseNote?: boolean;
}

export type Line = readonly Span[];

/** A display's size in characters. */
export interface Screen {
  readonly columns: number;
  readonly rows: number;
}

/** The rows and columns of a board that are printed. */
export interface Part {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Where the screen's size is unknown, a side longer than this is shown through a window. */
const LONGEST_WHOLE_SIDE = 100;
const WINDOW = { width: 24, height: 20 };
/** A short scroll is better than a window on one of the usual boards. */
const ROWS_ALWAYS_WHOLE = 16;
const LEAST_WINDOW = 5;
/** The command, its answer, the heading, the note on the window, the clock and the prompt. */
const OTHER_LINES = 7;
/** For `COVERED` to `WRONG_FLAG`. */
const LETTERS = '.F?**X';

function run(side: number, wanted: number, around: number): number[] {
  const length = Math.min(side, Math.max(LEAST_WINDOW, wanted));
  const first = clamp(around - (length >> 1), 0, side - length);
  return Array.from({ length }, (_, index) => first + index);
}

function windowOf({ width, height }: Size, screen: Screen | undefined): Size {
  if (!screen) {
    return {
      width: width > LONGEST_WHOLE_SIDE ? WINDOW.width : width,
      height: height > LONGEST_WHOLE_SIDE ? WINDOW.height : height,
    };
  }
  const [margin, cell] = [height, width].map((side) => String(side).length + 1);
  return {
    width: Math.floor((screen.columns - margin) / cell),
    height: height > ROWS_ALWAYS_WHOLE ? screen.rows - OTHER_LINES : height,
  };
}

/** As much of the board around a cell as fits the screen. */
export function partAround(board: Size, cell: number, screen?: Screen): Part {
  const { width, height } = windowOf(board, screen);
  return {
    rows: run(board.height, height, rowOf(board, cell)),
    columns: run(board.width, width, columnOf(board, cell)),
  };
}

/** Once the game is over every mine is a `*`, flagged or not. */
export function withMinesShown({ layout }: Board, cells: Cells): Cells {
  return cells.map((shown, cell) =>
    layout?.[cell] === MINE && shown !== EXPLODED && shown !== WRONG_FLAG ? MINE : shown,
  );
}

export function boardLines(
  board: Size,
  cells: Cells,
  origin: number,
  { rows, columns }: Part,
): Line[] {
  const [rowDigits, columnDigits] = [rows, columns].map(
    (numbers) => String(numbers[numbers.length - 1] + origin).length,
  );
  const padded = (text: string | number): string => String(text).padStart(columnDigits + 1);
  const heading = ' '.repeat(rowDigits + 1) + columns.map((x) => padded(x + origin)).join('');
  const indent = (row: number): string =>
    ' '.repeat((row & 1) * gridOf(board).stagger * (columnDigits + 1));
  return [
    [{ text: heading }],
    ...rows.map((row) => [
      { text: `${String(row + origin).padStart(rowDigits)} ${indent(row)}` },
      ...columns.map((column) => {
        const shown = cells[row * board.width + column];
        return { text: padded(LETTERS[shown - COVERED] ?? shown), shown };
      }),
    ]),
  ];
}
