// Says from a position alone whether it needs a theme. It shares no code with the coach or the solver.
import { chancesOf, cluesOf, safeBy } from './enumerate.ts';

/** The clues less the mines that single numbers show, and whether one of them shows a safe cell. */
function afterSingles(clues) {
  const tight = clues.find(({ need, covered }) => need > 0 && need === covered.length);
  if (!tight) return { clues, hasSafe: clues.some(({ need }) => need === 0) };
  const without = (clue) => {
    const covered = clue.covered.filter((cell) => !tight.covered.includes(cell));
    return { ...clue, covered, need: clue.need - clue.covered.length + covered.length };
  };
  return afterSingles(clues.map(without).filter(({ covered }) => covered.length > 0));
}

/** Each pair of clues that settles a cell, with the one that needs less first. */
function tellingPairs(clues) {
  const inverse = (clue) => ({ ...clue, need: clue.covered.length - clue.need });
  return clues
    .flatMap((a, index) =>
      clues.slice(index + 1).map((b) => [a, b].sort((p, q) => p.need - q.need)),
    )
    .filter(([a, b]) => a.covered.some((cell) => b.covered.includes(cell)))
    .filter((pair) => safeBy(pair).length + safeBy(pair.map(inverse)).length > 0);
}

function isPairOf(theme, [a, b], clues, { cells }) {
  const isNamed = Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1 && a.need === 1 && b.need <= 2;
  if (theme === 'pair' || !isNamed) return theme === 'pair' && !isNamed;
  const line = [0, 1, 2, 3].map((step) =>
    clues.find(({ x, y }) => x === a.x + (b.x - a.x) * step && y === a.y + (b.y - a.y) * step),
  );
  const isPlain = (clue) => clue.need === cells[clue.cell];
  if (theme === 'hidden') return line.some((clue) => clue && !isPlain(clue));
  return theme
    .split('-')
    .every((digit, at) => line[at]?.need === Number(digit) && isPlain(line[at]));
}

export function needsTheme(theme, position) {
  const { clues, hasSafe } = afterSingles(cluesOf(position));
  if (theme === 'single' || theme === 'chords' || hasSafe)
    return hasSafe && /single|chords/.test(theme);
  const [pairs, byNumbers] = [tellingPairs(clues), safeBy(clues).length > 0];
  if (theme === 'three') return pairs.length === 0 && byNumbers;
  if (theme === 'counting') return !byNumbers && chancesOf(position).includes(0);
  if (theme === 'guessing') return !chancesOf(position).includes(0);
  return (
    byNumbers && pairs.length > 0 && pairs.every((pair) => isPairOf(theme, pair, clues, position))
  );
}

/** The cells on which the puzzle's kind of move is right. */
export function rightAnswers(theme, position) {
  const { cells } = position;
  if (theme === 'chords') {
    const flagsOf = (covered) => covered.filter((cell) => cells[cell] === 10).length;
    return cluesOf(position)
      .filter(({ need, covered }) => flagsOf(covered) === need && covered.length > need)
      .map(({ cell }) => cell);
  }
  const chances = chancesOf(position);
  const least = Math.min(...chances.filter((chance) => chance >= 0));
  return [...cells.keys()].filter((cell) => chances[cell] <= (least && least + 0.02));
}
