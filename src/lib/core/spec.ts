import { cellCount, GRID_NAMES, gridOf, sizeOf, type Size } from './grid.ts';
import { refuse, type SideName } from './problem.ts';

/** A board's size and mine count. */
export interface Spec extends Size {
  readonly mines: number;
}

export const MAX_SIDE = 1000;

export const PRESETS = {
  tuanzi: { width: 10, height: 10, mines: 10 },
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, Spec>;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export const specOf = ({ width, height, mines, grid }: Spec): Spec =>
  grid ? { width, height, mines, grid } : { width, height, mines };
export const sameSize = (a: Size, b: Size): boolean =>
  a.width === b.width && a.height === b.height && a.grid === b.grid;

export const presetOf = (spec: Spec): Preset | undefined =>
  PRESET_NAMES.find((name) => sameSize(PRESETS[name], spec) && PRESETS[name].mines === spec.mines);

/** The most mines that leave room for the start: one cell, or a whole block for an opening. */
export const mostMines = (size: Size, opening: boolean): number =>
  cellCount(size) -
  (opening
    ? Math.min(gridOf(size).mostNeighbours + 1, Math.min(3, size.width) * Math.min(3, size.height))
    : 1);

/** The mine count for a size given without one: the preset's, or Intermediate's density. */
function usualMines(size: Size, opening: boolean): number {
  const preset = Object.values(PRESETS).find((spec) => sameSize(spec, size));
  return preset?.mines ?? Math.min(mostMines(size, opening), Math.round(cellCount(size) / 6.4));
}

export function checkSide(field: SideName, value: number): void {
  if (value < 1 || value > MAX_SIDE)
    refuse({ code: 'sideOutOfRange', field, value, most: MAX_SIDE });
}

/** Across a seam, a cell of a narrower board would be its own neighbour, or another's twice. */
export const isTooSmall = (size: Size): boolean =>
  gridOf(size).wraps && Math.min(size.width, size.height) < 3;

export function checkSize(size: Size): Size {
  for (const field of ['width', 'height'] as const) checkSide(field, size[field]);
  if (isTooSmall(size)) refuse({ code: 'tooSmallToWrap' });
  return size;
}

export function checkSpec(spec: Spec, opening: boolean): Spec {
  const most = mostMines(checkSize(spec), opening);
  if (spec.mines > most) refuse({ code: 'tooManyMines', ...specOf(spec), most, opening });
  return spec;
}

/** Folds the full-width characters of a Chinese keyboard, case and outer spaces. */
export const plainText = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/** A whole number, perhaps with its thousands set apart. A point could be a decimal one. */
export function parseCount(text: string): number | undefined {
  const digits = plainText(text);
  const isWhole = /^(?:\d+|[1-9]\d{0,2}(?:[, _'’]\d{3})+)$/.test(digits);
  return isWhole ? Number(digits.replace(/\D/g, '')) : undefined;
}

export const parseSide = (field: SideName, text: string): number =>
  parseCount(text) ?? refuse({ code: 'notWhole', field, text, least: 1, most: MAX_SIDE });

/** Reads `WIDTHxHEIGHT`. */
export function parseSize(text: string): Size {
  const sides = plainText(text).split(/[x×*]/).map(parseCount);
  const [width, height] = sides;
  if (sides.length !== 2 || width === undefined || height === undefined)
    refuse({ code: 'badSize', text, most: MAX_SIDE });
  return checkSize({ width, height });
}

export function parseSpec(size: Size, mines: string | undefined, opening: boolean): Spec {
  const checked = sizeOf(checkSize(size));
  if (mines === undefined) return { ...checked, mines: usualMines(size, opening) };
  const count = parseCount(mines);
  if (count === undefined) {
    const most = mostMines(size, opening);
    refuse({ code: 'notWhole', field: 'mines', text: mines, least: 0, most });
  }
  return checkSpec({ ...checked, mines: count }, opening);
}

export function parseChoice<T extends string>(
  name: string,
  text: string,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate === plainText(text));
  return choice ?? refuse({ code: 'badChoice', name, text, choices });
}

/** The size on the grid that `text` names. */
export function onGrid(size: Size, text = 'square'): Size {
  const grid = parseChoice('grid', text, GRID_NAMES);
  return checkSize(sizeOf({ ...size, grid: grid === 'square' ? undefined : grid }));
}

/** The total of a position, which needs no room for a start. */
export function parseTotal(size: Size, text: string): number {
  const [count, most] = [parseCount(text) ?? Infinity, cellCount(size)];
  return count <= most ? count : refuse({ code: 'notWhole', field: 'mines', text, least: 0, most });
}
