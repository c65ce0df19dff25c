import type { Board, MoveType } from '#lib/core/board.ts';
import { isOpen, MINE } from '#lib/core/cell.ts';
import { flood } from '#lib/core/flood.ts';
import type { LogEntry } from './record.ts';

export interface Metrics {
  readonly time: number;
  readonly bv3: number;
  readonly solvedBv3: number;
  readonly clicks: number;
}

/** Counts openings and the numbers that touch none, and how many of them are fully open. */
export function countBv3(board: Board): Pick<Metrics, 'bv3' | 'solvedBv3'> {
  const { layout, cells } = board;
  let bv3 = 0;
  let solvedBv3 = 0;
  if (!layout) return { bv3, solvedBv3 };
  const inOpening = new Uint8Array(layout.length);
  let allOpen = true;
  const reach = (cell: number): boolean => {
    if (inOpening[cell]) return false;
    inOpening[cell] = 1;
    if (layout[cell] === 0) allOpen &&= isOpen(cells[cell]);
    return layout[cell] === 0;
  };
  for (let cell = 0; cell < layout.length; cell++) {
    if (layout[cell] !== 0 || inOpening[cell]) continue;
    allOpen = true;
    flood(board, cell, reach);
    bv3++;
    if (allOpen) solvedBv3++;
  }
  for (let cell = 0; cell < layout.length; cell++) {
    if (inOpening[cell] || layout[cell] === MINE) continue;
    bv3++;
    if (isOpen(cells[cell])) solvedBv3++;
  }
  return { bv3, solvedBv3 };
}

export function countClicks(log: readonly LogEntry[]): Record<MoveType, number> {
  const clicks = { reveal: 0, flag: 0, chord: 0 };
  for (const entry of log) if ('cell' in entry) clicks[entry.type]++;
  return clicks;
}

export function measure(board: Board, log: readonly LogEntry[], time: number): Metrics {
  const { reveal, flag, chord } = countClicks(log);
  return { time, ...countBv3(board), clicks: reveal + flag + chord };
}

// Each ratio is null where it has no meaning, as in a one-click win that takes no time.

export const bv3PerSecond = ({ solvedBv3, time }: Metrics): number | null =>
  time > 0 ? (solvedBv3 * 1000) / time : null;

export const efficiency = ({ solvedBv3, clicks }: Metrics): number | null =>
  clicks > 0 ? solvedBv3 / clicks : null;

export const estimatedTime = ({ time, bv3, solvedBv3 }: Metrics): number | null =>
  solvedBv3 > 0 && time > 0 ? (time * bv3) / solvedBv3 : null;

/**
 * Solved 3BV as far as the open cells show it. The true count would tell the player whether a
 * number lies beside a hidden opening. The two agree once the board is cleared.
 */
export function seenBv3(board: Board): number {
  const layout = board.cells.map((shown) => (isOpen(shown) ? shown : MINE));
  return countBv3({ ...board, layout }).solvedBv3;
}
