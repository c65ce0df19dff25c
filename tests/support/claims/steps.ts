// Follows the steps of a proof as a reader would: with the numbers, the flags and the marks on the
// board, and what the steps before have settled. Each check throws where the words do not hold.
import { countLayouts, coveredAround, isCovered, isFlag, waysByMines } from './layouts.ts';

export function ensure(holds, fault) {
  if (!holds) throw new Error(fault);
}

const within = (some, all) => some.every((cell) => all.includes(cell));
const same = (some, others) => some.length === others.length && within(some, others);
const outside = (some, others) => some.filter((cell) => !others.includes(cell));

/** A number as the reader counts it. Every flag counts unless the words have set it aside. */
function ruleAt({ seen, truth, settled }, cell, aside) {
  const open = coveredAround(seen, cell).filter((near) => !settled.has(near));
  const flags = open.filter((near) => isFlag(seen, near) && !aside.includes(near));
  ensure(flags.every(truth.isMine), 'it counts a flag that is not certain');
  const has = flags.length + coveredAround(seen, cell).filter((near) => settled.get(near)).length;
  return { cell, has, need: seen.cells[cell] - has, cells: outside(open, flags) };
}

function rulesOf(reader, clues, aside = []) {
  const { seen, lit, numbersRead } = reader;
  for (const cell of aside) ensure(isFlag(seen, cell), 'it sets aside a flag that is not there');
  return clues.map(([cell, number]) => {
    ensure(seen.cells[cell] === number, 'it misreads a number');
    ensure(lit.get(cell) === 'because', 'a number that it reads is not lit');
    numbersRead.add(cell);
    return ruleAt(reader, cell, aside);
  });
}

/** Numbers whose needs are added up, which is sound only if they share no cell. */
function teamOf(reader, claim, name) {
  const rules = rulesOf(reader, claim[name], claim.aside);
  const cells = rules.flatMap((rule) => rule.cells);
  const need = rules.reduce((sum, rule) => sum + rule.need, 0);
  ensure(new Set(cells).size === cells.length, 'it adds up numbers that share a cell');
  ensure(need === claim[`${name}Need`] && need > 0, 'it miscounts what a number needs');
  ensure(
    rules.some(({ has }) => has > 0) === `${name}More` in claim,
    '"more" does not fit the mines in view',
  );
  return { cells, need, rules };
}

/** The name must be spelt by a straight run of numbers that starts with the step's own two. */
function checkPattern(reader, { pattern, reduced, aside = [] }, teams) {
  if (!pattern) return;
  const { seen } = reader;
  const pair = teams.flatMap(({ rules }) => rules).sort((a, b) => a.need - b.need);
  ensure(pair.length === 2, 'it names a pattern of a step that is none');
  const placeOf = (cell) => [Math.floor(cell / seen.width), cell % seen.width];
  const [[row, column], [nextRow, nextColumn]] = pair.map(({ cell }) => placeOf(cell));
  const [down, across] = [nextRow - row, nextColumn - column];
  ensure(Math.abs(down) + Math.abs(across) === 1, 'the pattern’s numbers are not side by side');
  const run = pattern.split('-').map((_, index) => {
    const [y, x] = [row + down * index, column + across * index];
    const cell = y * seen.width + x;
    ensure(x >= 0 && x < seen.width && seen.cells[cell] <= 8, 'the pattern runs off its numbers');
    return ruleAt(reader, cell, aside);
  });
  ensure(run.map(({ need }) => need).join('-') === pattern, 'the numbers spell another pattern');
  ensure(run.some(({ has }) => has > 0) === Boolean(reduced), 'the pattern is wrongly reduced');
  const walls = run
    .slice(1)
    .flatMap(({ cells }) => cells.map((cell) => placeOf(cell)[down ? 1 : 0]));
  ensure(run.length === 2 || new Set(walls).size === 1, 'the pattern lies along no wall');
}

function supposition({ supposed, asMine, safe, mines }) {
  ensure(
    same(supposed, (asMine ? safe : mines) ?? []),
    'it supposes one thing and ends on another',
  );
  ensure(supposed.length === 1, 'it supposes several cells at once');
  return { cells: supposed, need: asMine ? 1 : 0 };
}

/** A count rests on the cells that are lit as certain, and on no others. */
function countOf(reader, claim) {
  const { seen, truth, lit, settled } = reader;
  const concluded = claim.safe ?? claim.mines;
  for (const [cell, role] of lit) {
    if (concluded.includes(cell) || (role !== 'mine' && role !== 'safe')) continue;
    ensure(role === 'mine' ? truth.isMine(cell) : truth.isSafe(cell), 'a lit cell is not certain');
    settled.set(cell, role === 'mine');
  }
  const found = [...settled.values()].filter(Boolean).length;
  const aside = truth.covered.filter((cell) => isFlag(seen, cell) && !settled.get(cell));
  const left = seen.mines - found;
  ensure(aside.length === (claim.unproved ?? 0), 'the flags in view give another count');
  ensure(left === (claim.left ?? 0), 'it miscounts the mines left');
  if (claim.kind !== 'noneLeft' || 'found' in claim)
    ensure(found === (claim.found ?? 0), 'it miscounts the mines found');
  if (claim.kind !== 'noneLeft')
    ensure(settled.size - found === (claim.cleared ?? 0), 'it miscounts the safe cells');
  const room = truth.covered.length - settled.size;
  return { left, room, rules: rulesOf(reader, claim.clues ?? [], aside) };
}

const CHECKS = {
  blank(reader, { clues, safe }) {
    const [[cell, number]] = clues;
    const touched = coveredAround(reader.seen, cell);
    rulesOf(
      reader,
      clues,
      touched.filter((near) => isFlag(reader.seen, near)),
    );
    ensure(number === 0 && within(safe, touched), 'it is no blank beside those cells');
  },
  full(reader, { clues, aside, has = 1, safe }) {
    const [rule] = rulesOf(reader, clues, aside);
    ensure(rule.has === has && rule.need === 0, 'the number does not have its mines');
    ensure(within(safe, rule.cells), 'the number does not touch that cell');
  },
  tight(reader, { clues, room, skips, mines }) {
    const { seen, settled } = reader;
    const [[cell, number]] = clues;
    const touched = coveredAround(seen, cell);
    rulesOf(
      reader,
      clues,
      touched.filter((near) => isFlag(seen, near)),
    );
    const cells = touched.filter((near) => !skips || settled.get(near) !== false);
    ensure(cells.length === room && room === number, 'it miscounts the unopened cells');
    ensure(within(mines, cells), 'the number does not touch that cell');
  },
  within(reader, claim) {
    const [inner, outer] = ['inner', 'outer'].map((name) => teamOf(reader, claim, name));
    ensure(same(claim.shared, inner.cells), 'the mines could lie elsewhere');
    ensure(within(inner.cells, outer.cells), 'the second number does not touch them all');
    ensure(inner.need === outer.need, 'the two needs differ');
    ensure(within(claim.safe, outside(outer.cells, inner.cells)), 'that cell is not freed');
    checkPattern(reader, claim, [inner, outer]);
  },
  beyond(reader, claim) {
    const [less, more] = ['less', 'more'].map((name) => teamOf(reader, claim, name));
    const { shared, mines, safe } = claim;
    ensure(within(shared, less.cells) && claim.most === less.need, 'they could hold more');
    ensure(within(shared, more.cells), 'the cells are not shared');
    ensure(same(mines, outside(more.cells, shared)), 'the number has other cells');
    ensure(more.need - less.need === mines.length, 'those cells need not be mines');
    if (safe) {
      ensure(claim.rest === less.need && same(claim.again, shared), 'it miscounts the rest');
      ensure(String(claim.met) === String(claim.less), 'another number is satisfied');
      ensure(within(safe, outside(less.cells, shared)), 'that cell is not freed');
    }
    checkPattern(reader, claim, [less, more]);
  },
  trial(reader, claim) {
    const rules = rulesOf(reader, claim.clues, claim.aside);
    ensure(waysByMines([...rules, supposition(claim)]).length === 0, 'a placing does exist');
  },
  noneLeft: countOf,
  allMines(reader, claim) {
    const { left, room } = countOf(reader, claim);
    ensure(left === room, 'more cells are in view than it says');
  },
  usedUp(reader, claim) {
    const { left, rules } = countOf(reader, claim);
    ensure(waysByMines(rules).findIndex(Boolean) === left, 'the numbers could do with fewer');
    ensure(!rules.some(({ cells }) => cells.includes(claim.safe[0])), 'it is not another cell');
  },
  countTrial(reader, claim) {
    const { left, room, rules } = countOf(reader, claim);
    ensure(countLayouts([...rules, supposition(claim)], room, left) === 0, 'a placing does exist');
  },
};

export const isStep = ({ kind }) => kind in CHECKS;

export function checkStep(reader, claim) {
  const { seen, lit, settled } = reader;
  CHECKS[claim.kind](reader, claim);
  for (const [role, cells = []] of [
    ['safe', claim.safe],
    ['mine', claim.mines],
  ]) {
    for (const cell of cells) {
      ensure(isCovered(seen, cell) && !settled.has(cell), 'it settles a cell that was settled');
      ensure(lit.get(cell) === role, 'a cell is not lit as what it is said to be');
      settled.set(cell, role === 'mine');
    }
  }
}
