// Counts layouts the plain way, for boards too large to list them. It shares no code with the solver.
// A rule is `{ cells, need }`: exactly `need` of those cells are mines.
import { around } from '../brute-force.ts';

export const isCovered = ({ cells }, cell) => cells[cell] > 8;
export const isFlag = ({ cells }, cell) => cells[cell] === 10;

export const coveredAround = (seen, cell) =>
  around(seen, cell).filter((near) => isCovered(seen, near));

/** Applies the rules that leave no choice. Null where one cannot be met. */
function simplify(rules) {
  const fixed = new Map();
  for (let size = -1; size < fixed.size;) {
    size = fixed.size;
    const rest = [];
    for (const rule of rules) {
      const cells = rule.cells.filter((cell) => !fixed.has(cell));
      const need = rule.need - rule.cells.filter((cell) => fixed.get(cell)).length;
      if (need < 0 || need > cells.length) return null;
      if (need > 0 && need < cells.length) rest.push({ cells, need });
      else for (const cell of cells) fixed.set(cell, need > 0);
    }
    rules = rest;
  }
  return { fixed, rules };
}

/** Sets of rules that share no cell, each with its cells in the order that they were reached. */
function islandsOf(rules) {
  const islands = [];
  for (const waiting = new Set(rules); waiting.size > 0;) {
    const [first] = waiting;
    const island = { rules: [], cells: new Set(first.cells) };
    for (const cell of island.cells) {
      for (const rule of waiting) {
        if (!rule.cells.includes(cell)) continue;
        waiting.delete(rule);
        island.rules.push(rule);
        for (const other of rule.cells) island.cells.add(other);
      }
    }
    islands.push(island);
  }
  return islands;
}

/** The ways to meet an island's rules, by the number of mines that they take. */
function waysIn({ rules, cells }) {
  const room = rules.map((rule) => rule.cells.length);
  let states = new Map([['', { needs: rules.map(({ need }) => need), ways: [1] }]]);
  for (const cell of cells) {
    const touched = [...rules.keys()].filter((index) => rules[index].cells.includes(cell));
    for (const index of touched) room[index]--;
    const next = new Map();
    for (const { needs: before, ways } of states.values()) {
      for (const mine of [0, 1]) {
        const needs = [...before];
        for (const index of touched) needs[index] -= mine;
        if (touched.some((index) => needs[index] < 0 || needs[index] > room[index])) continue;
        const key = needs.join('');
        if (!next.has(key)) next.set(key, { needs, ways: [] });
        const sum = next.get(key).ways;
        ways.forEach((count, mines) => (sum[mines + mine] = (sum[mines + mine] ?? 0) + count));
      }
    }
    states = next;
  }
  return [...states.values()][0]?.ways ?? [];
}

function product(left, right) {
  const ways = [];
  left.forEach((a, i) => right.forEach((b, j) => (ways[i + j] = (ways[i + j] ?? 0) + a * b)));
  return ways;
}

const binomials = new Map();

function choose(n, k) {
  if (!binomials.has(n)) {
    const row = [1];
    for (let i = 1; i <= n; i++) row.push((row[i - 1] * (n - i + 1)) / i);
    binomials.set(n, row);
  }
  return binomials.get(n)[k] ?? 0;
}

/** A sparse list: at each number of mines, the ways to meet the rules with that many. */
export function waysByMines(rules, remembered = new Map()) {
  const simple = simplify(rules);
  if (!simple) return [];
  const start = [];
  start[[...simple.fixed.values()].filter(Boolean).length] = 1;
  return islandsOf(simple.rules).reduce((ways, island) => {
    const key = JSON.stringify(island.rules);
    if (!remembered.has(key)) remembered.set(key, waysIn(island));
    return product(ways, remembered.get(key));
  }, start);
}

/** The ways to put `mines` in `room` cells, among which are all those of the rules. */
export function countLayouts(rules, room, mines, remembered) {
  const free = room - new Set(rules.flatMap(({ cells }) => cells)).size;
  return waysByMines(rules, remembered).reduce(
    (sum, ways, used) => sum + ways * choose(free, mines - used),
    0,
  );
}

/** What the numbers and the mine total say. Flags say nothing. */
export function truthOf(seen) {
  const all = [...seen.cells.keys()];
  const covered = all.filter((cell) => isCovered(seen, cell));
  const { fixed, rules } = simplify(
    all
      .filter((cell) => !isCovered(seen, cell))
      .map((cell) => ({ cells: coveredAround(seen, cell), need: seen.cells[cell] }))
      .filter(({ cells, need }) => cells.length + need > 0),
  );
  const minesLeft = seen.mines - [...fixed.values()].filter(Boolean).length;
  const [remembered, counts] = [new Map(), new Map()];
  const touched = new Set(rules.flatMap(({ cells }) => cells));
  const countWith = (asked, mines) => {
    const cells = asked.filter((cell) => !fixed.has(cell));
    const need = mines - asked.filter((cell) => fixed.get(cell)).length;
    // Cells that touch no number are all alike.
    const key = `${need} in ${cells.map((cell) => (touched.has(cell) ? cell : 'inland'))}`;
    if (!counts.has(key)) {
      const room = covered.length - fixed.size;
      counts.set(key, countLayouts([...rules, { cells, need }], room, minesLeft, remembered));
    }
    return counts.get(key);
  };
  /** The chance that exactly `need` of the cells are mines. */
  const chanceOf = (cells, need) => countWith(cells, need) / countWith([], 0);
  const isCertain = (cell, isMine) =>
    fixed.has(cell) ? fixed.get(cell) === isMine : countWith([cell], Number(!isMine)) === 0;
  return {
    covered,
    chanceOf,
    isMine: (cell) => isCovered(seen, cell) && isCertain(cell, true),
    isSafe: (cell) => isCovered(seen, cell) && isCertain(cell, false),
    /** `likely` cells are tried first, which only saves time. */
    hasSafe: (likely) =>
      [...likely, ...covered].some((cell) => isCovered(seen, cell) && isCertain(cell, false)),
    leastRisk: () =>
      Math.min(1, ...covered.map((cell) => (fixed.get(cell) ? 1 : chanceOf([cell], 1)))),
  };
}
