// Plays a board with the course's ideas as its lessons word them, and shares no code with the
// solver. Knowing more never spoils an idea, so the order in which it applies them does not matter.
import { around } from './brute-force.ts';

export const TAUGHT = ['single', '1-1', '1-2', 'hidden', 'pair', 'three', 'counting'];

const minus = (a, b) => a.cells.filter((cell) => !b.cells.includes(cell));
const meet = (a, b) => a.cells.some((cell) => b.cells.includes(cell));
const sum = (a, b) => ({ cells: [...a.cells, ...b.cells], need: a.need + b.need });

/** Whether the ideas up to `hardest` open every safe cell. Throws if one concludes wrongly. */
export function clears({ width, height, mines, layout, start }, hardest) {
  const knows = (idea) => TAUGHT.indexOf(idea) <= TAUGHT.indexOf(hardest);
  const all = [...layout.keys()];
  const near = all.map((cell) => around({ width, height }, cell));
  const isMine = (cell) => layout[cell] > 8;
  const [open, flags, finished] = [new Set([start]), new Set(), new Set()];
  const isUnknown = (cell) => !open.has(cell) && !flags.has(cell);
  const known = () => open.size + flags.size;

  function conclude(mined, safe) {
    if (!mined.every(isMine) || safe.some(isMine)) throw new Error('An idea was unsound.');
    for (const cell of mined) flags.add(cell);
    for (const cell of safe) open.add(cell);
  }

  function compare(a, b) {
    if (a.need - b.need === minus(a, b).length) conclude(minus(a, b), minus(b, a));
  }

  function mayCompare(a, b) {
    const [across, down] = [(a.at % width) - (b.at % width), Math.abs(a.at - b.at)];
    const isBeside = down === width || (down === 1 && Math.abs(across) === 1);
    if (knows('pair')) return true;
    if (!isBeside || b.need !== 1 || a.need > 2) return false;
    return knows('hidden') || (b.shows === 1 && a.shows <= 2 && knows(`1-${a.shows}`));
  }

  for (let before = 0; before < known();) {
    before = known();
    const clues = [...open]
      .filter((at) => !finished.has(at))
      .map((at) => {
        const shows = near[at].filter(isMine).length;
        const need = shows - near[at].filter((cell) => flags.has(cell)).length;
        const cells = near[at].filter(isUnknown);
        if (cells.length === 0) finished.add(at);
        return { at, shows, need, cells };
      })
      .filter(({ cells }) => cells.length > 0);
    for (const { cells, need } of clues)
      conclude(need === cells.length ? cells : [], need === 0 ? cells : []);
    if (known() > before) continue;

    for (const a of clues) {
      const others = clues.filter((b) => b !== a && meet(a, b));
      for (const b of others) if (mayCompare(a, b)) compare(a, b);
      for (const b of knows('three') ? others : []) {
        for (const c of others.filter((other) => !meet(b, other))) {
          compare(a, sum(b, c));
          compare(sum(b, c), a);
        }
      }
    }
    if (known() > before || !knows('counting')) continue;

    const none = { cells: [], need: 0 };
    const rest = { cells: all.filter(isUnknown), need: mines - flags.size };
    for (const a of [none, ...clues])
      for (const b of [none, ...clues])
        if (!meet(a, b) && a.need + b.need === rest.need) conclude([], minus(rest, sum(a, b)));
  }
  return open.size === all.length - mines;
}
