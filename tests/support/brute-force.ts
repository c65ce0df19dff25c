// An answer key for small positions that shares no code with the solver.
import fc from 'fast-check';

export function around({ width, height, grid }, cell) {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const found = [];
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      if (!down && !across) continue;
      // Every second row of hexagons lies half a cell to the right.
      if (grid === 'hex' && down && across === (row % 2 ? -1 : 1)) continue;
      let [y, x] = [row + down, column + across];
      if (grid === 'wrap') [y, x] = [(y + height) % height, (x + width) % width];
      if (y >= 0 && y < height && x >= 0 && x < width) found.push(y * width + x);
    }
  }
  return found;
}

/** Every way to put mines in `cells` that meets these clues, with `total` mines if that is given. */
export function layoutsOf(position, clues, cells, total) {
  const checks = clues.map((clue) => [position.cells[clue], around(position, clue)]);
  const found = [];
  const mined = new Set();
  const place = (index) => {
    const rest = new Set(cells.slice(index));
    const isPossible = checks.every(([number, near]) => {
      const placed = near.filter((cell) => mined.has(cell)).length;
      return placed <= number && placed + near.filter((cell) => rest.has(cell)).length >= number;
    });
    if (!isPossible || mined.size > total || mined.size + rest.size < total) return;
    if (rest.size === 0) return found.push(new Set(mined));
    place(index + 1);
    mined.add(cells[index]);
    place(index + 1);
    mined.delete(cells[index]);
  };
  place(0);
  return found;
}

export const openCells = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] <= 8);
export const coveredCells = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] > 8);
export const allLayouts = (position) =>
  layoutsOf(position, openCells(position), coveredCells(position), position.mines);

/** A position from a picture: digits are open, `F` is a flag, and anything else is covered. */
export const pictured = (mines, ...rows) => ({
  width: rows[0].length,
  height: rows.length,
  mines,
  cells: Uint8Array.from(rows.join(''), (letter) =>
    /\d/.test(letter) ? Number(letter) : letter === 'F' ? 10 : 9,
  ),
});

/** Each cell is a mine, covered or open, so the numbers lie scattered as well as in walls. */
export const anyPosition = fc
  .record({ width: fc.integer({ min: 2, max: 6 }), height: fc.integer({ min: 1, max: 4 }) })
  .chain((size) => {
    const length = size.width * size.height;
    return fc
      .array(fc.constantFrom(...'**..ooo'), { minLength: length, maxLength: length })
      .map((kinds) => {
        const number = (cell) => around(size, cell).filter((other) => kinds[other] === '*').length;
        const cells = Uint8Array.from(kinds, (kind, cell) => (kind === 'o' ? number(cell) : 9));
        return { ...size, mines: kinds.filter((kind) => kind === '*').length, cells };
      });
  });
