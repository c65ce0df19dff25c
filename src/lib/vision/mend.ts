// A heavy digit or a shadow can hide a cell's ground. Such a cell gets a second look, on the
// ground of the clear digits nearest to it.
import { distance, type Size } from '#lib/core/grid.ts';
import { likenessesOf } from './digits.ts';
import { distancesFrom } from './ground.ts';
import { looksOf } from './looks.ts';
import { distanceOf } from './patch.ts';
import { quantileOf } from './quantile.ts';
import { faceOf, tileOn, type Tile } from './tile.ts';

const CLEAR_LIKENESS = 0.9;
const MENDED_LIKENESS = 0.85;
const NEIGHBOURS_TRIED = 3;
/** A cell with this much in it is not plain. */
export const UNREAD_CONTRAST = 60;
/** More than this many are no mishap. */
const MOST_MENDED = 40;
export const SAME_GROUND = 15;

export function mended(size: Size, tiles: readonly Tile[]): readonly Tile[] {
  const looks = looksOf(tiles);
  const clear = looks.flatMap(({ cells, likenesses }) =>
    Math.max(...likenesses) > CLEAR_LIKENESS ? cells : [],
  );
  const settled = new Set([
    ...clear,
    ...looks.flatMap(({ cells }) => (cells.length > 5 ? cells : [])),
  ]);
  const unclear = [...tiles.keys()].filter(
    (cell) => !settled.has(cell) && tiles[cell].contrast > UNREAD_CONTRAST / 2,
  );
  const plainGrounds = tiles.flatMap(({ ground, contrast }) =>
    contrast < UNREAD_CONTRAST / 2 ? [ground] : [],
  );
  const result = [...tiles];
  for (const cell of unclear
    .sort((a, b) => tiles[b].contrast - tiles[a].contrast)
    .slice(0, MOST_MENDED)) {
    const { patch, ground } = tiles[cell];
    if (
      plainGrounds.some((plain) => distanceOf(plain, ground) < SAME_GROUND / 2) &&
      tiles[cell].mark?.isEnclosed
    )
      continue;
    const nearest = clear.toSorted((a, b) => distance(size, a, cell) - distance(size, b, cell));
    for (const { ground: colour } of nearest
      .slice(0, NEIGHBOURS_TRIED)
      .map((other) => tiles[other])) {
      const away = distancesFrom(patch, colour);
      if (distanceOf(colour, ground) < SAME_GROUND || quantileOf(away, 0.15) > SAME_GROUND)
        continue;
      const tile = tileOn(patch, { colour, away, noise: 0 });
      if (
        tile.mark?.isEnclosed &&
        !faceOf(tile) &&
        Math.max(...likenessesOf(tile.mark.shape)) > MENDED_LIKENESS
      )
        result[cell] = tile;
    }
  }
  return result;
}
