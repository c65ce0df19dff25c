// Finds short runs of clicks, close together, that fewer clicks could have replaced. A cheaper way starts
// from the player's own board, opens the same cells, and leaves every flag that the rest of the game used.
// Places do not add up to the whole gap: a saving that needs distant moves is in the path only.
import { applyMove, copyBoard, targetsOf, type Move } from '#lib/core/board.ts';
import { COVERED, FLAG, isOpen } from '#lib/core/cell.ts';
import { columnOf, isOnBoard, rowOf, type Size } from '#lib/core/grid.ts';
import { EFFORT, shortestPath } from '#lib/solver/clicks/fewest.ts';
import type { Goal, LaidBoard } from '#lib/solver/clicks/graph.ts';
import { PATH_RULES } from '#lib/solver/clicks/path.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { UNUSED, type Click } from './ledger.ts';
import { savingOf, type Place } from './findings.ts';

const MOST_PLACES = 3;
/** A run is small enough to take in at a glance, and its cheaper way short enough to read. */
const MOST_CLICKS = 12;
const MOST_APART = 5;
const MOST_STEPS = 6;
/** A longer game is sampled evenly. */
const MOST_STARTS = 1500;

function isCompact(size: Size, run: readonly Click[]): boolean {
  return [rowOf, columnOf].every((along) => {
    const places = run.map(({ cell }) => along(size, cell));
    return Math.max(...places) - Math.min(...places) <= MOST_APART;
  });
}

function longestRun(board: LaidBoard, following: readonly Click[]): Click[] {
  const run: Click[] = [];
  for (const click of following) {
    if (click.isUndone || !isOnBoard(board, click.cell)) break;
    // A path never takes a mark off, so it cannot stand in for a click that removes an older one.
    const altersOldMark =
      click.type === 'flag' && !click.isEmpty && board.cells[click.cell] !== COVERED;
    if (altersOldMark || !isCompact(board, [...run, click])) break;
    run.push(click);
  }
  return run;
}

/** The search knows nothing of wrong flags and question marks, so its answer is tried out. */
function achieves(goal: Goal, path: readonly Move[], { rules }: Click): boolean {
  const board = copyBoard(goal.board);
  for (const move of path) {
    let hasChanged = false;
    applyMove(board, move, rules, () => (hasChanged = true));
    if (!hasChanged || board.exploded) return false;
  }
  return (
    goal.opens.every((cell) => isOpen(board.cells[cell])) &&
    goal.flags.every((cell) => board.cells[cell] === FLAG)
  );
}

function placeFor(board: LaidBoard, run: readonly Click[]): Place | undefined {
  if (run.length === 0) return undefined;
  const to = run[run.length - 1].index + 1;
  const opens = run.flatMap(({ opened }) => opened);
  const flags = run.filter(({ flagUse = UNUSED }) => flagUse >= to).map(({ cell }) => cell);
  const goal = { board, opens, flags };
  const path = shortestPath(goal, EFFORT.quick);
  if (path.length >= run.length || !achieves(goal, path, run[0])) return undefined;
  return {
    from: run[0].index,
    to,
    clicks: run.length,
    cells: run.map(({ cell }) => cell),
    empty: run.filter(({ isEmpty }) => isEmpty).length,
    unusedFlags: run.filter(({ flagUse }) => flagUse === UNUSED).length,
    opened: opens,
    cheaper: path.map((move) => ({ ...move, number: board.layout[move.cell] })),
  };
}

/** The longest start of the run whose cheaper way is short enough. */
function readablePlace(board: LaidBoard, run: readonly Click[]): Place | undefined {
  const place = placeFor(board, run);
  const excess = (place?.cheaper.length ?? 0) - MOST_STEPS;
  return excess > 0 ? readablePlace(board, run.slice(0, -excess)) : place;
}

function playOn(board: LaidBoard, clicks: readonly Click[]): LaidBoard {
  const next = { ...copyBoard(board), layout: board.layout };
  for (const click of clicks) if (!click.isUndone) applyMove(next, click, click.rules);
  return next;
}

/** Without the clicks at either end that have no part in the saving. */
function trimmed(board: LaidBoard, run: readonly Click[], place: Place): Place {
  for (const [start, shorter] of [
    [board, run.slice(0, -1)],
    [playOn(board, run.slice(0, 1)), run.slice(1)],
  ] as const) {
    const less = longestRun(start, shorter).length === shorter.length && placeFor(start, shorter);
    if (less && savingOf(less) >= savingOf(place)) return trimmed(start, shorter, less);
  }
  return { ...place, unproved: firstUnproved(board, place.cheaper) };
}

function firstUnproved(start: LaidBoard, path: readonly Move[]): number | undefined {
  const board = copyBoard(start);
  for (const move of path) {
    const targets = targetsOf(board, move);
    const chances = targets.length > 0 ? oddsOf(board).chances : [];
    // Where the solver gives up the chance is NaN, and nothing is claimed.
    const unproved = targets.find((cell) => chances[cell] > 0);
    if (unproved !== undefined) return unproved;
    applyMove(board, move, PATH_RULES);
  }
  return undefined;
}

/** The dearest first. No two share a click. */
export function costlyPlaces(covered: LaidBoard, clicks: readonly Click[]): Place[] {
  const stride = Math.ceil(clicks.length / MOST_STARTS);
  const found: { start: number; place: Place }[] = [];
  for (let start = 0, board = covered; start < clicks.length; start += stride) {
    const place = readablePlace(board, longestRun(board, clicks.slice(start, start + MOST_CLICKS)));
    if (place) found.push({ start, place });
    board = playOn(board, clicks.slice(start, start + stride));
  }
  found.sort((a, b) => savingOf(b.place) - savingOf(a.place) || a.place.clicks - b.place.clicks);
  const chosen: Place[] = [];
  for (const { start, place } of found) {
    if (chosen.length === MOST_PLACES) break;
    if (chosen.some(({ from, to }) => from < place.to && place.from < to)) continue;
    const run = clicks.slice(start, start + place.clicks);
    chosen.push(trimmed(playOn(covered, clicks.slice(0, start)), run, place));
  }
  return chosen.sort((a, b) => savingOf(b) - savingOf(a));
}
