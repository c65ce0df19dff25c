// Plays random games by proof, and stops at the positions that may be of a theme.
import { makeBoard, type Board } from '#lib/core/board.ts';
import { COVERED } from '#lib/core/cell.ts';
import { block, cellCount } from '#lib/core/grid.ts';
import { layMines } from '#lib/core/layout.ts';
import type { Random } from '#lib/core/random.ts';
import type { Spec } from '#lib/core/spec.ts';
import { analyse, analyseRegions, interiorOf, type Analysis } from '#lib/solver/analysis.ts';
import { CLUE, Field, SAFE, UNKNOWN } from '#lib/solver/field.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { cellsWhere, withMoves } from './plain-moves.ts';
import { arePairsOf, pairsOf } from './question.ts';
import type { PuzzleTheme } from './themes.ts';

/** A board with less than this open does not look like a game under way. */
const LEAST_OPEN = 0.2;

/** Needs no more than the quick rules, so a game is dropped where they are stuck. */
const isOfPairs = (theme: PuzzleTheme): boolean =>
  !['three', 'counting', 'guessing'].includes(theme);

function* easyPositions(first: Board): Generator<Board> {
  for (let board = first; ;) {
    const { chances } = oddsOf(board);
    const safe = cellsWhere(board, (cell) => chances[cell] === 0);
    if (safe.length === 0) return;
    yield board;
    board = withMoves(board, 'reveal', safe);
  }
}

const safeIn = ({ groups, interiorChance }: Analysis, field: Field): number[] => [
  ...groups.flatMap(({ spots, chance }) => (chance === 0 ? spots : [])),
  ...(interiorChance === 0 ? interiorOf(field) : []),
];

/** Where single numbers prove no cell safe. The field opens a safe cell at once, which is quick. */
function* stuckPositions(board: Board, theme: PuzzleTheme): Generator<Board> {
  const { layout, cells } = board;
  if (!layout) return;
  const shownBy = (known: Field): Board => ({
    ...board,
    cells: layout.map((number, cell) =>
      known.state[known.spotOf(cell)] === CLUE ? number : COVERED,
    ),
    safeLeft: known.unknown - known.minesLeft,
  });
  const field = Field.of(board);
  field.opensSafe = true;
  for (let cell = 0; cell < cells.length; cell++) {
    const spot = field.spotOf(cell);
    field.need[spot] = layout[cell];
    field.mask[spot] = field.maskAround(spot, UNKNOWN);
  }
  for (field.applySingles(); field.unknown > field.minesLeft; field.applySingles()) {
    const pairs = pairsOf(field);
    // Only the safe cells are taken from a harder proof, so the field knows just what singles show.
    let safe = pairs.flatMap(({ less, safe: mask }) => field.spotsAround(less, mask));
    if (isOfPairs(theme)) {
      if (pairs.length > 0 && arePairsOf(theme, shownBy(field), field, pairs)) yield shownBy(field);
    } else if (safe.length === 0) {
      const bySets = safeIn(analyseRegions(field, field.activeClues()), field);
      safe = bySets.length > 0 ? bySets : safeIn(analyse(field), field);
      const needed = bySets.length > 0 ? 'three' : safe.length > 0 ? 'counting' : 'guessing';
      if (needed === theme && pairs.length === 0) yield shownBy(field);
    }
    if (safe.length === 0) return;
    for (const spot of safe) field.settle(spot, SAFE);
  }
}

/** The positions of one game, with no flags. */
export function* positionsOf(spec: Spec, theme: PuzzleTheme, random: Random): Generator<Board> {
  const start = random(cellCount(spec));
  const covered = makeBoard(spec, layMines(spec, random, block(spec, start)));
  const first = withMoves(covered, 'reveal', [start]);
  const isEasy = theme === 'single' || theme === 'chords';
  for (const board of isEasy ? easyPositions(first) : stuckPositions(first, theme)) {
    if (board.safeLeft + board.mines <= cellCount(spec) * (1 - LEAST_OPEN)) yield board;
  }
}
