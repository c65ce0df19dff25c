// Tells the cells with no mark apart: covered or blank. Numbers show which look is the covered one,
// since each needs room for its mines. And a blank touches no covered cell, so each patch is all one.
import { COVERED, FLAG, isNumber, type Cells } from '#lib/core/cell.ts';
import { flood } from '#lib/core/flood.ts';
import { neighbours, type Size } from '#lib/core/grid.ts';
import { distanceOf, quantileOf } from './patch.ts';
import type { Tile } from './tile.ts';

export interface Plains {
  readonly blank: readonly number[];
  readonly doubtful: readonly number[];
  /** How much more like a covered cell than an open one a cell's rim is, from -1 to 1. */
  readonly coverOf: (cell: number) => number;
  /** How far the covered look is from the open one. */
  readonly difference: number;
}

const MOST_SAMPLES = 60;

const someOf = (cells: readonly number[]): number[] =>
  cells.filter((_, index) => index % Math.ceil(cells.length / MOST_SAMPLES) === 0);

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

/** `cells` has the marks named, and every other cell covered. */
export function plainsOf(size: Size, cells: Cells, tiles: readonly Tile[]): Plains {
  const numbers = [...cells.keys()].filter((cell) => isNumber(cells[cell]));
  const patches = patchesOf(size, cells);
  const patchAt = new Map(patches.flatMap((patch) => patch.map((cell) => [cell, patch])));
  const needed = new Set<number>();
  for (const number of numbers) {
    const room = neighbours(size, number).filter((cell) => cells[cell] >= COVERED);
    for (const cell of room) {
      const others = room.filter((other) => cells[other] === FLAG || patchAt.get(other) !== patchAt.get(cell));
      if (cells[cell] === COVERED && others.length < cells[number] && room.length >= cells[number]) needed.add(cell);
    }
  }
  const flags = [...cells.keys()].filter((cell) => cells[cell] === FLAG);
  const besideFlags = flags.flatMap((flag) => neighbours(size, flag)).filter((cell) => cells[cell] === COVERED);
  const known = needed.size > 0 ? [...needed] : besideFlags.length > 0 ? besideFlags : flags;

  const awayFrom = (samples: readonly number[], cell: number): number =>
    quantileOf(samples.map((other) => distanceOf(tiles[other].rim, tiles[cell].rim)), 0.05);
  const [covered, open] = [someOf([...known].sort((a, b) => a - b)), someOf(numbers)];
  const difference = quantileOf(covered.map((cell) => awayFrom(open, cell)), 0.5);
  function coverOf(cell: number): number {
    // Where numbers have tints of their own, a blank is like none of them, but unlike a covered cell too.
    const [fromCovered, fromOpen] = [awayFrom(covered, cell), Math.min(awayFrom(open, cell), difference * 0.5)];
    return (fromOpen - fromCovered) / (fromOpen + fromCovered || 1);
  }

  const [blank, doubtful]: number[][] = [[], []];
  for (const patch of patches) {
    const isNear = (cell: number): boolean => neighbours(size, cell).some((near) => cells[near] !== COVERED);
    // Shading can change across a large covered area, so its border decides.
    const border = patch.filter(isNear);
    const cover = quantileOf(border.map(coverOf), 0.5);
    const isBlank = cover < 0 && !(cover > -0.5 && patch.some((cell) => needed.has(cell)));
    if (isBlank) blank.push(...patch);
    const isSure = Math.abs(cover) > 0.15 || patch.some((cell) => needed.has(cell));
    const dissents = (cell: number): boolean => (isBlank ? coverOf(cell) > 0.4 : awayFrom(open, cell) < 0.25 * awayFrom(covered, cell));
    doubtful.push(...(isSure ? patch.filter(dissents) : patch));
  }
  return { blank, doubtful, coverOf, difference };
}
