// Sorts the marks of a board into those that look alike. A board has a dozen looks or so.
import { likenessesOf } from './digits.ts';
import { distanceOf } from './patch.ts';
import { quantileOf } from './quantile.ts';
import { likenessOf, normalised } from './shape.ts';
import type { Mark, Tile } from './tile.ts';

export interface Look {
  readonly cells: readonly number[];
  /** The first of its marks. */
  readonly mark: Mark;
  /** Of its mean shape, to each digit and a question mark. */
  readonly likenesses: readonly number[];
}

const LEAST_LIKENESS = 0.93;
/** Of the marks' contrast. */
const MOST_COLOUR_CHANGE = 0.35;
/** Of the usual contrast. */
const FAINT = { repeated: 0.12, single: 0.3, wide: 0.4 };
/** Of the cell's side. A wider square is the cell's own face. */
const WIDEST_DIGIT = 0.82;
/** More looks than this are no board's, and comparing with them all would take long. */
const MOST_LOOKS = 150;

const isSameInk = (a: Mark, b: Mark): boolean =>
  distanceOf(a.colour, b.colour) < MOST_COLOUR_CHANGE * Math.max(a.contrast, b.contrast) &&
  Math.abs(a.box.height - b.box.height) < 0.12;

/** The commonest first. */
export function looksOf(tiles: readonly Tile[]): Look[] {
  const groups: { cells: number[]; mark: Mark; sum: Float32Array; mean: Float32Array }[] = [];
  for (const [cell, { mark }] of tiles.entries()) {
    if (!mark) continue;
    const likenesses = groups.map((group) =>
      isSameInk(group.mark, mark) ? likenessOf(group.mean, mark.shape) : 0,
    );
    const most = Math.max(...likenesses);
    if (most < LEAST_LIKENESS && groups.length < MOST_LOOKS) {
      groups.push({ cells: [cell], mark, sum: mark.shape, mean: mark.shape });
      continue;
    }
    const group = groups[likenesses.indexOf(most)];
    group.cells.push(cell);
    group.sum = group.sum.map((value, at) => value + mark.shape[at]);
    group.mean = normalised(group.sum);
  }
  const contrast = quantileOf(
    tiles.flatMap(({ mark }) => (mark?.isEnclosed ? mark.contrast : [])),
    0.75,
  );
  const gleam = quantileOf(
    tiles.flatMap((tile) => (tile.mark ? [] : tile.contrast)),
    0.9,
  );
  // A faint mark is a gleam or JPEG's ringing, unless it is a dimmed digit or the same comes again.
  function isReal({ cells, mark, likenesses }: Look): boolean {
    const isWide = mark.box.width > 0.75;
    if (
      mark.isEnclosed &&
      mark.box.width < WIDEST_DIGIT &&
      Math.max(...likenesses) > (isWide ? 0.93 : 0.88)
    )
      return true;
    const least = isWide
      ? FAINT.wide
      : cells.length > 1 && mark.isEnclosed
        ? FAINT.repeated
        : FAINT.single;
    return mark.contrast > Math.max(contrast * least, Math.min(contrast * 0.6, gleam * 2.2));
  }
  return groups
    .map(({ cells, mark, mean }) => ({
      cells,
      mark,
      likenesses: likenessesOf(mean).map((likeness) => (mark.isBall ? likeness / 2 : likeness)),
    }))
    .filter(isReal)
    .sort((a, b) => b.cells.length - a.cells.length);
}
