// Tells the cells with no mark apart: covered or blank. Numbers show which look is the covered one,
// since each needs room for its mines. And a blank touches no covered cell, so each patch is all one.
import { cellsShowing, COVERED, FLAG, isNumber, type Cells } from '#lib/core/cell.ts';
import { flood } from '#lib/core/flood.ts';
import { neighbours, type Size } from '#lib/core/grid.ts';
import { distanceOf } from './patch.ts';
import { quantileOf } from './quantile.ts';
import { unseenAround, type Labelling } from './rules.ts';
import type { Tile } from './tile.ts';

export interface Plains {
  readonly blank: readonly number[];
  readonly doubtful: readonly number[];
  /** Cells that show what a covered one looks like. */
  readonly covered: readonly number[];
  /** How far the covered look is from the open one. */
  readonly difference: number;
}

/** Between the looks of covered and open cells. */
export const LEAST_DIFFERENCE = 7;
const MOST_SAMPLES = 60;
/** Of fewer cells, the only covered one would pass for an outlier. */
const FEW_SAMPLES = 20;
const CLEAR_DIFFERENCE = 20;

const someOf = (cells: readonly number[]): number[] =>
  cells.filter((_, index) => index % Math.ceil(cells.length / MOST_SAMPLES) === 0);

const isBesideMark = (labelling: Labelling, cell: number): boolean =>
  neighbours(labelling, cell).some((near) => labelling.cells[near] !== COVERED);

/** `shading` is the weight of the rim's light and shade, against its ground. */
function awayFrom(
  tiles: readonly Tile[],
  samples: readonly number[],
  cell: number,
  shading = 1,
): number {
  const { ground, rim } = tiles[cell];
  const aways = samples.map((other) => {
    const byGround = distanceOf(tiles[other].ground, ground);
    return byGround + shading * (distanceOf(tiles[other].rim, rim) - byGround);
  });
  return quantileOf(aways, 0.05);
}

/** Those of the cells that are at least this share as unlike the numbers as the most unlike. */
function furthest(
  tiles: readonly Tile[],
  cells: readonly number[],
  numbers: readonly number[],
  share: number,
): number[] {
  const open = someOf(numbers);
  const aways = cells.map((cell) => awayFrom(tiles, open, cell));
  const far = quantileOf(aways, aways.length < FEW_SAMPLES ? 1 : 0.97) * share;
  return cells.filter((_, index) => aways[index] >= far);
}

/** Of the unmarked cells beside a marked one, those that look least like these numbers. */
export function leastLike(
  labelling: Labelling,
  tiles: readonly Tile[],
  numbers: readonly number[],
): number[] {
  const beside = cellsShowing(labelling.cells, COVERED).filter((cell) =>
    isBesideMark(labelling, cell),
  );
  return furthest(tiles, beside, numbers, 0.6);
}

interface Gauge extends Pick<Plains, 'covered' | 'difference'> {
  /** How much more like a covered cell than an open one a cell's rim is, from -1 to 1. */
  coverOf(cell: number): number;
  isLikeOpen(cell: number): boolean;
}

export function gaugeOf(
  tiles: readonly Tile[],
  known: readonly number[],
  numbers: readonly number[],
): Gauge {
  const [covered, open] = [someOf(known), someOf(numbers)];
  const differenceBy = (weight: number): number =>
    quantileOf(
      covered.map((cell) => awayFrom(tiles, open, cell, weight)),
      0.5,
    );
  // Shading varies with how a cell lies on the pixels, so it counts for little where colours differ.
  const shading = differenceBy(0) > CLEAR_DIFFERENCE ? 0.3 : 1;
  const difference = differenceBy(shading);
  return {
    covered,
    difference,
    coverOf(cell) {
      if (difference < LEAST_DIFFERENCE / 2) return 0;
      // Where numbers have tints of their own, a blank is like none of them, but unlike a covered cell too.
      const fromOpen = Math.min(awayFrom(tiles, open, cell, shading), difference * 0.5);
      const fromCovered = awayFrom(tiles, covered, cell, shading);
      return (fromOpen - fromCovered) / (fromOpen + fromCovered || 1);
    },
    isLikeOpen: (cell) => awayFrom(tiles, open, cell) < 0.25 * awayFrom(tiles, covered, cell),
  };
}

function patchesOf(size: Size, cells: Cells): number[][] {
  const seen = new Uint8Array(cells.length);
  return [...cells.keys()].flatMap((start) => {
    const patch: number[] = [];
    flood(size, start, (cell) => {
      if (seen[cell] || cells[cell] !== COVERED) return false;
      seen[cell] = 1;
      return patch.push(cell) > 0;
    });
    return patch.length > 0 ? [patch] : [];
  });
}

const LEAST_SPARE = { cells: 4, numbers: 6 };
const SPARE_DOUBTS = 3;

/** A patch that many numbers border and none needs is blank, however unlike the numbers it looks. */
function isSpare(
  labelling: Labelling,
  patch: readonly number[],
  blank: ReadonlySet<number>,
): boolean {
  const { cells } = labelling;
  const own = new Set(patch);
  const around = [...new Set(patch.flatMap((cell) => neighbours(labelling, cell)))];
  const numbers = around.filter((cell) => isNumber(cells[cell]));
  const roomOf = (cell: number): number =>
    neighbours(labelling, cell).filter(
      (near) => cells[near] >= COVERED && !own.has(near) && !blank.has(near),
    ).length + unseenAround(labelling, cell);
  return (
    patch.length >= LEAST_SPARE.cells &&
    !around.some((cell) => cells[cell] === FLAG) &&
    numbers.filter((cell) => unseenAround(labelling, cell) === 0).length >= LEAST_SPARE.numbers &&
    numbers.every((cell) => roomOf(cell) >= cells[cell])
  );
}

/** What shows the covered look where no one patch is needed by a number. */
function likelyCovered(
  labelling: Labelling,
  tiles: readonly Tile[],
  numbers: readonly number[],
): number[] {
  const { cells } = labelling;
  const flags = cellsShowing(cells, FLAG);
  const around = (cell: number, shown: number): number[] =>
    neighbours(labelling, cell).filter((near) => cells[near] === shown);
  const isMet = (cell: number): boolean =>
    around(cell, FLAG).length + unseenAround(labelling, cell) >= cells[cell];
  // Every cell that is not open may have a flag.
  return flags.length > 0 &&
    numbers.every(isMet) &&
    flags.every((flag) => around(flag, COVERED).length === 0)
    ? flags
    : leastLike(labelling, tiles, numbers);
}

/** The labelling has the marks named, and every other cell covered. */
export function plainsOf(labelling: Labelling, tiles: readonly Tile[]): Plains {
  const { cells } = labelling;
  const numbers = [...cells.keys()].filter((cell) => isNumber(cells[cell]));
  const patches = patchesOf(labelling, cells);
  const patchAt = new Map(patches.flatMap((patch) => patch.map((cell) => [cell, patch])));
  const needed = new Set<number>();
  for (const number of numbers) {
    const mines = cells[number] - unseenAround(labelling, number);
    const room = neighbours(labelling, number).filter((cell) => cells[cell] >= COVERED);
    for (const cell of room) {
      const others = room.filter(
        (other) => cells[other] === FLAG || patchAt.get(other) !== patchAt.get(cell),
      );
      if (cells[cell] === COVERED && others.length < mines && room.length >= mines)
        needed.add(cell);
    }
  }
  // One misread number would make a patch of blanks seem needed.
  const byNeed = gaugeOf(
    tiles,
    furthest(
      tiles,
      [...needed].sort((a, b) => a - b),
      numbers,
      0.2,
    ),
    numbers,
  );
  const isMisled = byNeed.difference < LEAST_DIFFERENCE;
  if (isMisled) needed.clear();
  const { coverOf, difference, covered, isLikeOpen } = isMisled
    ? gaugeOf(tiles, likelyCovered(labelling, tiles, numbers), numbers)
    : byNeed;

  const [blank, doubtful]: number[][] = [[], []];
  for (const patch of patches) {
    // Shading can change across a large covered area, so its border decides.
    const border = patch.filter((cell) => isBesideMark(labelling, cell));
    const cover = quantileOf(border.map(coverOf), 0.5);
    const isBlank = cover < 0 && !(cover > -0.5 && patch.some((cell) => needed.has(cell)));
    if (isBlank) blank.push(...patch);
    const isSure = Math.abs(cover) > 0.15 || patch.some((cell) => needed.has(cell));
    const dissents = (cell: number): boolean => (isBlank ? coverOf(cell) > 0.4 : isLikeOpen(cell));
    doubtful.push(...(isSure ? patch.filter(dissents) : patch));
  }
  const blanks = new Set(blank);
  for (const patch of patches.toSorted((a, b) => b.length - a.length)) {
    if (blanks.has(patch[0]) || !isSpare(labelling, patch, blanks)) continue;
    for (const cell of patch) blanks.add(cell);
    doubtful.push(...patch.slice(0, SPARE_DOUBTS));
  }
  return { blank: [...blanks], doubtful, covered, difference };
}
