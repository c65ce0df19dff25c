// Exact odds for boards of puzzle size, by trying every layout of the cells beside numbers.
// It shares no code with the solver.

/** The covered cells around each open one, with its number. */
export function cluesOf({ width, height, cells }) {
  const clues = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] > 8) continue;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const covered = [];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++)
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
        if (cells[row * width + column] > 8) covered.push(row * width + column);
    if (covered.length > 0) clues.push({ cell, x, y, need: cells[cell], covered });
  }
  return clues;
}

const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Calls `visit` with the mines of each layout that meets the clues. Returns the cells that it decides. */
function eachLayout(clues, visit) {
  const order = [];
  const waiting = clues.map((clue) => ({ ...clue, room: clue.covered.length }));
  // The clue with the fewest cells undecided goes next, so that dead ends show early.
  for (const rest = [...waiting]; rest.length > 0;) {
    const fresh = (clue) => clue.covered.filter((cell) => !order.includes(cell));
    rest.sort((a, b) => fresh(b).length - fresh(a).length);
    order.push(...fresh(rest.pop()));
  }
  const touching = order.map((cell) => waiting.filter(({ covered }) => covered.includes(cell)));
  const mines = [];
  (function place(index) {
    if (index === order.length) return visit(mines, order);
    for (const isMine of [0, 1]) {
      for (const clue of touching[index])
        [clue.room, clue.need] = [clue.room - 1, clue.need - isMine];
      if (isMine) mines.push(order[index]);
      if (touching[index].every(({ need, room }) => need >= 0 && need <= room)) place(index + 1);
      if (isMine) mines.pop();
      for (const clue of touching[index])
        [clue.room, clue.need] = [clue.room + 1, clue.need + isMine];
    }
  })(0);
  return order;
}

/** The cells that these clues prove safe, with no mine count. */
export function safeBy(clues) {
  const mined = new Set();
  const cells = eachLayout(clues, (mines) => mines.forEach((cell) => mined.add(cell)));
  return cells.filter((cell) => !mined.has(cell));
}

/** NaN for an open cell. */
export function chancesOf(position) {
  const covered = [...position.cells.keys()].filter((cell) => position.cells[cell] > 8);
  const weights = Array(position.cells.length).fill(0);
  let [total, inside] = [0, 0];
  const beside = eachLayout(cluesOf(position), (mines, order) => {
    const [room, left] = [covered.length - order.length, position.mines - mines.length];
    total += choose(room, left);
    inside += choose(room - 1, left - 1);
    for (const cell of mines) weights[cell] += choose(room, left);
  });
  return weights.map((weight, cell) =>
    covered.includes(cell) ? (beside.includes(cell) ? weight : inside) / total : NaN,
  );
}
