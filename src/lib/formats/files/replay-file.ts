// What every replay format reduces to, and the checks that they share.
import { cellAt, cellCount, NO_CELL, sizeOf, type Size } from '#lib/core/grid.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { refuse } from '#lib/core/problem.ts';
import { checkSize } from '#lib/core/spec.ts';
import type { Claims } from '#lib/record/origins.ts';
import type { GivenBoard } from '../board-link.ts';
import type { ByteReader } from './bytes.ts';
import type { Mode } from './modes.ts';

/**
 * Named as RAWVF names them: `mv` moved; `l`, `r` or `m` with `c` pressed or `r` released; `sc` left
 * pressed with Shift; `cc` both down; `pf` a flag from before the game; `mt` question marks switched.
 */
export const KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'pf', 'cc', 'sc', 'mt'] as const;
export type RawEventKind = (typeof KINDS)[number];

export interface RawEvent {
  readonly time: number;
  readonly kind: RawEventKind;
  /** Pixels from the board's top left corner. */
  readonly x: number;
  readonly y: number;
}

export interface ReplayFile extends GivenBoard {
  readonly cellSide: number;
  readonly events: readonly RawEvent[];
  readonly player: string;
  readonly modes?: readonly Mode[];
  readonly claims: Claims;
  readonly date?: number;
  readonly questionMarks?: boolean;
  readonly leftChords?: boolean;
  /** The file's clock starts before the game's, which starts at the first reveal. */
  readonly startsEarly?: boolean;
}

export const USUAL_CELL_SIDE = 16;

export const clickEventsIn = (events: readonly RawEvent[]): number =>
  events.filter(({ kind }) => kind !== 'mv').length;

const BUTTON_BITS: Record<string, number | undefined> = { l: 1, s: 1, r: 2, m: 4, c: 3 };

/** The buttons that are down after an event, as a trace has them. */
export function buttonsAfter(buttons: number, kind: RawEventKind): number {
  const bit = BUTTON_BITS[kind[0]] ?? 0;
  return kind[1] === 'c' ? buttons | bit : kind[1] === 'r' ? buttons & ~bit : buttons;
}

export function checkedBoard(
  size: Size,
  mineCells: readonly number[],
  stated = mineCells.length,
): GivenBoard {
  const { width, height } = checkSize(size);
  if (mineCells.includes(NO_CELL)) refuse({ code: 'minesPastBoard', width, height });
  if (new Set(mineCells).size < mineCells.length) refuse({ code: 'mineTwice' });
  if (stated !== mineCells.length)
    refuse({ code: 'wrongMineCount', stated, found: mineCells.length });
  return { ...sizeOf(size), mines: stated, layout: layoutOf(size, mineCells) };
}

/** The cells whose bit is set, the first cell being the highest bit. */
export const cellsOfBitmap = (bitmap: Uint8Array, size: Size): number[] =>
  Array.from({ length: cellCount(size) }, (_, cell) => cell).filter(
    (cell) => bitmap[cell >> 3] & (0x80 >> (cell & 7)),
  );

/** Width, height, a count, and then the column and row of each mine, counted from `origin`. */
export function readBoard(reader: ByteReader, origin = 0): GivenBoard {
  const size = checkSize({ width: reader.u8(), height: reader.u8() });
  const mines = reader.u16();
  if (mines > cellCount(size))
    refuse({ code: 'wrongMineCount', stated: mines, found: cellCount(size) });
  const mineCells = Array.from({ length: mines }, () => {
    const column = reader.u8() - origin;
    return cellAt(size, reader.u8() - origin, column);
  });
  return checkedBoard(size, mineCells);
}

export const preFlagAt = (column: number, row: number, cellSide: number): RawEvent => ({
  time: 0,
  kind: 'pf',
  x: (column + 0.5) * cellSide,
  y: (row + 0.5) * cellSide,
});

/** A stamp such as `17.4.2018.19:45:57:5503`, ISO 8601, or a count of seconds or less since 1970. */
export function parseStamp(text: string): number | undefined {
  const dotted = /^(\d+)\.(\d+)\.(\d{4})\.(\d+):(\d+):(\d+)/.exec(text)?.slice(1).map(Number);
  if (dotted)
    return new Date(dotted[2], dotted[1] - 1, dotted[0], dotted[3], dotted[4], dotted[5]).getTime();
  if (/^\d{4}-\d\d-\d\d/.test(text)) return Date.parse(text);
  if (!/^\d{9,16}$/.test(text)) return undefined;
  return Math.floor(Number(text) * (text.length > 13 ? 0.001 : text.length > 10 ? 1 : 1000));
}

/** Seconds, with a point or a comma, as whole milliseconds. */
export const parseSeconds = (text: string): number =>
  Math.round(Number(text.replace(',', '.')) * 1000);
