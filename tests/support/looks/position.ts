const USUAL = [
  [8, 8],
  [9, 9],
  [9, 9],
  [10, 8],
  [16, 16],
  [16, 16],
  [18, 14],
  [30, 16],
  [24, 20],
];

function neighbours(width, height) {
  return Array.from({ length: width * height }, (_, cell) =>
    [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => [(cell % width) + dx, Math.floor(cell / width) + dy]))
      .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
      .map(([x, y]) => y * width + x)
      .filter((other) => other !== cell),
  );
}

/** Plays from an opening by what single numbers show, and by a lucky click when they show nothing. */
function play(dice, around, mines, start, target) {
  const [open, found] = [new Map(), new Set()];
  const reveal = (cell) => {
    if (open.has(cell)) return;
    open.set(cell, around[cell].filter((other) => mines.has(other)).length);
    if (open.get(cell) === 0) around[cell].forEach(reveal);
  };
  const covered = (cell) => around[cell].filter((other) => !open.has(other));
  reveal(start);
  while (open.size < target) {
    const before = open.size + found.size;
    for (const [cell, number] of [...open]) {
      const left = covered(cell);
      if (left.length === number) left.forEach((mine) => found.add(mine));
      const unknown = left.filter((other) => !found.has(other));
      if (left.length - unknown.length === number && open.size < target) unknown.forEach(reveal);
    }
    if (open.size + found.size > before) continue;
    const safe = [...around.keys()].filter((cell) => !open.has(cell) && !mines.has(cell));
    const near = safe.filter((cell) => covered(cell).length < around[cell].length);
    reveal(dice.pick(near.length > 0 && dice.chance(0.8) ? near : safe));
  }
  const flagged = dice.pick([0, dice.real(0.3, 0.8), 1, 1]);
  const flags = new Set([...found].filter(() => dice.chance(flagged)));
  const edge = [...open.keys()].flatMap(covered).filter((cell) => !mines.has(cell));
  if (flagged > 0 && edge.length > 0 && dice.chance(0.12)) flags.add(dice.pick(edge));
  return { open, flags };
}

/** A game in progress. A number is finished when as many flags touch it as it says. */
export function drawnPosition(dice) {
  const [width, height] = dice.chance(0.6)
    ? dice.pick(USUAL)
    : [dice.whole(8, 30), dice.whole(8, 20)];
  const around = neighbours(width, height);
  for (;;) {
    const start = dice.whole(0, around.length - 1);
    const [mines, count] = [new Set(), Math.round(around.length * dice.real(0.11, 0.24))];
    while (mines.size < count) {
      const cell = dice.whole(0, around.length - 1);
      if (cell !== start && !around[start].includes(cell)) mines.add(cell);
    }
    const safe = around.length - count;
    const { open, flags } = play(dice, around, mines, start, safe * dice.real(0.12, 0.92));
    if (open.size === safe) continue;
    const cells = around.map((_, cell) => String(open.get(cell) ?? (flags.has(cell) ? 'F' : '.')));
    return {
      width,
      height,
      mines,
      numberAt: (cell) => around[cell].filter((other) => mines.has(other)).length,
      minesLeft: count - flags.size,
      rows: Array.from({ length: height }, (_, y) =>
        cells.slice(y * width, (y + 1) * width).join(''),
      ),
      isFinished: (cell) =>
        around[cell].filter((other) => flags.has(other)).length === open.get(cell),
    };
  }
}
