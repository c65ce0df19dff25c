import { forNeighbours, isSquares, type Size } from './grid.ts';

/**
 * Spreads from a cell to its neighbours in turn. `enter` is offered each cell reached, and
 * returns true, once only, for those that the flood goes on from. On squares it works in runs along rows,
 * which offers a cell three times in place of nine and needs no recursion.
 */
export function flood(size: Size, from: number, enter: (cell: number) => boolean): void {
  if (!enter(from)) return;
  if (!isSquares(size)) {
    const waiting = [from];
    for (let cell; (cell = waiting.pop()) !== undefined;)
      forNeighbours(size, cell, (neighbour) => void (enter(neighbour) && waiting.push(neighbour)));
    return;
  }
  const { width, height } = size;
  // The first and last cell of each run whose surroundings are still to be offered.
  const runs = [from, from];

  function offerRow(first: number, last: number): void {
    for (let cell = first; cell <= last; cell++) {
      if (!enter(cell)) continue;
      runs.push(cell);
      while (cell < last && enter(cell + 1)) cell++;
      runs.push(cell);
    }
  }

  while (runs.length > 0) {
    let [first, last] = runs.splice(-2);
    const rowStart = first - (first % width);
    while (first > rowStart && enter(--first));
    while (last < rowStart + width - 1 && enter(++last));
    if (rowStart > 0) offerRow(first - width, last - width);
    if (rowStart < width * (height - 1)) offerRow(first + width, last + width);
  }
}
