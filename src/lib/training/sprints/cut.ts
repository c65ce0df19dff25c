// Finds the stretches of a game that need no guess and are richest in a focus, and makes sprints of them.
import { Knowledge, READINGS, type Reading } from '#lib/coach/knowledge.ts';
import { reviewMoves, type ReviewedMove } from '#lib/coach/moves.ts';
import { splitTime, type Spent } from '#lib/coach/time-split.ts';
import { copyBoard, type Board } from '#lib/core/board.ts';
import { cellsShowing, FLAG, isOpen, MINE } from '#lib/core/cell.ts';
import { flood } from '#lib/core/flood.ts';
import { neighbours } from '#lib/core/grid.ts';
import { mineCellsOf, type Layout } from '#lib/core/layout.ts';
import { sumOf } from '#lib/core/numbers.ts';
import type { Random } from '#lib/core/random.ts';
import { specOf } from '#lib/core/spec.ts';
import { isMove, type GameRecord, type TimedMove } from '#lib/record/record.ts';
import { recordLayout, startReplay } from '#lib/record/replay.ts';
import { cellsWhere } from '../puzzles/plain-moves.ts';
import { boardOf, turnShape, TURNS } from '../puzzles/reshape.ts';
import type { SprintFocus } from './link.ts';
import { pathLength, type Budget, type Sprint } from './sprint.ts';

const LENGTH_MS = { least: 10_000, usual: 14_000, most: 20_000 };
/** A stretch with few moves is taken only where there is no fuller one. */
const OPENING_MOVES = { least: 5, full: 10 };
/** After a longer wait the player may have looked away, which is no time to beat. */
const LONGEST_WAIT_MS = 8000;
const MOST_FROM_ONE_GAME = 2;
/** How often a stretch that is rich in a reading needs it. The rarer ones seldom come twice. */
const RICH: Partial<Record<SprintFocus, number>> = { single: 5, '1-1': 2, '1-2': 2 };

type Step = ReviewedMove & { readonly spent: Spent };

export interface Cut {
  readonly record: GameRecord;
  /** The moves that changed the board, and every click. */
  readonly steps: readonly Step[];
  readonly clicks: readonly TimedMove[];
  /** The entries of the log before it, and up to its end. */
  readonly from: number;
  readonly to: number;
  readonly time: number;
}

export type WeighedCut = Cut & { readonly weight: number; readonly isRich: boolean };

const opens = ({ type }: TimedMove): boolean => type !== 'flag';
const isSound = ({ grade, need, wait }: Step): boolean =>
  grade === 'safe' && need !== 'guess' && need !== 'opening' && wait <= LONGEST_WAIT_MS;
const needing = ({ steps }: Cut, reading: SprintFocus): Step[] =>
  steps.filter(({ need }) => need === reading);

/** The clicks that it would have taken without those that did nothing, or flags that no chord used. */
function usefulClicks({ record, steps }: Cut, isMissingFlag: (cell: number) => boolean): number {
  const chorded = steps.flatMap(({ type, cell }) =>
    type === 'chord' ? neighbours(record, cell) : [],
  );
  return steps.filter(opens).length + new Set(chorded.filter(isMissingFlag)).size;
}

/** How much of the focus there is in it. At zero there is none. */
function weightOf(cut: Cut, focus: SprintFocus): number {
  const { record, steps, clicks, time } = cut;
  if (focus === 'looking') return sumOf(steps, ({ spent }) => spent.looking) / time;
  if (focus === 'pointer') return pathLength(record, clicks) / steps.filter(opens).length;
  if (focus === 'empty') {
    const flagged = new Set(steps.filter((step) => !opens(step)).map(({ cell }) => cell));
    return clicks.length / usefulClicks(cut, (cell) => flagged.has(cell));
  }
  return sumOf(needing(cut, focus), ({ spent }) => spent.reading) / Math.max(time, LENGTH_MS.usual);
}

export const richestFirst = (a: WeighedCut, b: WeighedCut): number =>
  Number(b.isRich) - Number(a.isRich) || b.weight - a.weight;

/**
 * The richest stretches that do not overlap. `mayBeShort` lets a game that is over in less than a
 * sprint's time count whole.
 */
export function cutsOf(record: GameRecord, focus: SprintFocus, mayBeShort = false): WeighedCut[] {
  const steps = splitTime(record, reviewMoves(record)).stretches.flatMap(({ move, spent }) =>
    move ? { ...move, spent } : [],
  );
  const cuts = steps.flatMap((before, at): WeighedCut[] => {
    let [end, time] = [at, 0];
    for (let next = at + 1; next < steps.length && time < LENGTH_MS.usual; next++) {
      const taken = steps[next].time - before.time;
      if (!isSound(steps[next]) || taken > LENGTH_MS.most) break;
      if (opens(steps[next])) [end, time] = [next, taken];
    }
    const own = steps.slice(at + 1, end + 1);
    const isWhole = mayBeShort && at === 0 && end === steps.length - 1;
    if (own.filter(opens).length < OPENING_MOVES.least || (time < LENGTH_MS.least && !isWhole))
      return [];
    const [from, to] = [before.index + 1, steps[end].index + 1];
    const clicks = record.log.slice(from, to).filter(isMove);
    const cut = { record, steps: own, clicks, from, to, time };
    const isRich =
      own.filter(opens).length >= OPENING_MOVES.full &&
      needing(cut, focus).length >= (RICH[focus] ?? 0);
    return [{ ...cut, weight: weightOf(cut, focus), isRich }];
  });
  const chosen: WeighedCut[] = [];
  for (const cut of cuts.sort(richestFirst)) {
    const isApart = chosen.every(({ from, to }) => to <= cut.from || cut.to <= from);
    if (cut.weight > 0 && isApart && chosen.length < MOST_FROM_ONE_GAME) chosen.push(cut);
  }
  return chosen;
}

/** One cell for each 3BV that is left: a blank of each opening, and each number that none reaches. */
function unitsLeft(board: Board, layout: Layout): number[] {
  const isReached = board.cells.map((shown) => Number(isOpen(shown)));
  const blanks: number[] = [];
  for (const blank of cellsShowing(layout, 0)) {
    if (isReached[blank]) continue;
    blanks.push(blank);
    flood(board, blank, (cell) => {
      const spreads = !isReached[cell] && layout[cell] === 0;
      isReached[cell] = 1;
      return spreads;
    });
  }
  return [...blanks, ...cellsWhere(board, (cell) => !isReached[cell] && layout[cell] !== MINE)];
}

function budgetOf(cut: Cut, focus: SprintFocus, { cells, layout }: Board): Budget | undefined {
  if (focus === 'pointer') return { of: 'path', most: pathLength(cut.record, cut.clicks) };
  if (focus !== 'empty') return undefined;
  const most = usefulClicks(cut, (cell) => layout?.[cell] === MINE && cells[cell] !== FLAG);
  return { of: 'clicks', most };
}

/** Undefined where taking away a wrong flag opens all that there was to clear. */
export function sprintOf(cut: Cut, focus: SprintFocus): Sprint | undefined {
  const { record, steps, from, to, time } = cut;
  const layout = recordLayout(record);
  if (!layout) return undefined;
  const replay = startReplay(record, layout).applyAll(record.log.slice(0, from));
  const seen = copyBoard(replay.board);
  const end = replay.applyAll(record.log.slice(from, to)).board;
  const mineCells = mineCellsOf(layout);
  const open = cellsWhere(seen, (cell) => isOpen(seen.cells[cell]));
  const flags = mineCells.filter((cell) => seen.cells[cell] === FLAG);
  const board = boardOf(specOf(record), mineCells, open, flags);

  const isCleared = (cell: number): boolean =>
    isOpen(end.cells[cell]) && !isOpen(board.cells[cell]);
  const [cleared, units] = [cellsWhere(board, isCleared), unitsLeft(board, layout)];
  const bv3 = units.filter(isCleared).length;
  if (bv3 === 0) return undefined;
  // Mines are lit too, or the light would give the answer away; but none that would take a guess.
  const known = new Knowledge(end);
  const litMines = mineCells.filter(
    (cell) =>
      board.cells[cell] !== FLAG &&
      known.knows(cell, 'mine') &&
      neighbours(board, cell).some(isCleared),
  );
  const counts = READINGS.map((reading): [Reading, number] => [
    reading,
    needing(cut, reading).length,
  ]);
  const [{ cell: firstCell }] = steps;
  return {
    ...specOf(record),
    mineCells,
    open,
    flags,
    // Light would show where to look, which is the very thing to practise.
    ...(focus === 'looking'
      ? { targets: units, needed: bv3, zone: [] }
      : { targets: cleared, needed: cleared.length, zone: [...cleared, ...litMines] }),
    start: neighbours(board, firstCell).find((cell) => isOpen(board.cells[cell])) ?? firstCell,
    bv3,
    readings: Object.fromEntries(counts),
    budget: budgetOf(cut, focus, board),
    first: time,
  };
}

/** Mirrored or turned, never as it was, on a board of the same shape. */
export function turned(sprint: Sprint, random: Random): Sprint {
  const turns = sprint.width === sprint.height ? TURNS : TURNS / 2;
  const places: number[] = [];
  turnShape(sprint, 1 + random(turns - 1)).from.forEach((old, cell) => (places[old] = cell));
  const moved = (cells: readonly number[]): number[] => cells.map((cell) => places[cell]);
  return {
    ...sprint,
    mineCells: moved(sprint.mineCells),
    open: moved(sprint.open),
    flags: moved(sprint.flags),
    targets: moved(sprint.targets),
    zone: moved(sprint.zone),
    start: places[sprint.start],
  };
}
