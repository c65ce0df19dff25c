// Cuts a puzzle of a theme, near a difficulty, from the solver's play on small boards.
import type { Board } from '#lib/core/board.ts';
import { COVERED } from '#lib/core/cell.ts';
import { seededRandom, type Random } from '#lib/core/random.ts';
import type { Spec } from '#lib/core/spec.ts';
import { Field } from '#lib/solver/field.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { cluesOf } from '#lib/coach/argument.ts';
import type { Puzzle } from './puzzle.ts';
import { GUESS_TOLERANCE } from '#lib/coach/judge.ts';
import { difficultyOf } from './difficulty.ts';
import { withPlainFlags } from './plain-moves.ts';
import { positionsOf } from './positions.ts';
import {
  arePairsOf,
  chained,
  chordQuestion,
  movesFrom,
  pairsOf,
  questionOf,
  themeOf,
} from './question.ts';
import { THEME_LEVELS, type PuzzleTheme } from './themes.ts';

export interface PuzzleRequest {
  readonly theme: PuzzleTheme;
  readonly target: number;
  readonly seed: string;
  readonly mostMoves?: number;
}

const MOST_MOVES = 4;
/** Near enough to the target to stop looking. */
const CLOSE = 40;
/** The search for a nearer puzzle ends after this many candidates, or games. */
const MOST = { candidates: 4, games: 60 };
/** A longer proof is a chore, and not a lesson. */
const MOST_TOLD = { steps: 4, numbers: 6 };
/** A guess is fair where every other cell is at least this much riskier than the safest. */
const CLEAR_DIFFERENCE = 0.08;
/** From here on, a target asks for the largest boards and may do without flags. */
const HARDER_BY = 200;

/** At most nine a side, so that a cell is a finger wide on a phone. */
function specFor(theme: PuzzleTheme, isHarder: boolean, random: Random): Spec {
  const [width, height] = [0, 0].map(() => (isHarder ? 8 + random(2) : 7 + random(2)));
  // The long patterns need a straight wall, which a crowded board seldom has.
  const percent = theme.startsWith('1-2-')
    ? 14 + random(4)
    : (theme === 'three' ? 20 : 17) + random(5);
  return { width, height, mines: Math.round((width * height * percent) / 100) };
}

function isFairGuess(board: Board): boolean {
  const risks = [...oddsOf(board).chances].filter((chance) => chance < 1);
  const least = Math.min(...risks);
  const good = risks.filter((risk) => risk <= least + GUESS_TOLERANCE);
  const poor = risks.filter((risk) => risk >= least + CLEAR_DIFFERENCE);
  return poor.length > good.length && good.length + poor.length === risks.length;
}

/** The board's question, if one of the themes answers it and nothing else as easy does. */
function questionFor(themes: readonly PuzzleTheme[], board: Board): Puzzle | undefined {
  if (themes[0] === 'guessing' && !isFairGuess(board)) return undefined;
  const puzzle = themes[0] === 'chords' ? chordQuestion(board) : questionOf(board);
  if (!puzzle || !themes.includes(themeOf(puzzle))) return undefined;
  const [theme, { solution }] = [themeOf(puzzle), puzzle];
  if (solution.kind === 'chord') return solution.opens > 1 ? puzzle : undefined;
  if (!('reasons' in solution)) return puzzle;
  const { reasons } = solution;
  if (reasons.length > MOST_TOLD.steps || cluesOf(solution).length > MOST_TOLD.numbers)
    return undefined;
  // Where any click is right there is nothing to find.
  if (!puzzle.chances.some((chance, cell) => chance > 0 && board.cells[cell] === COVERED))
    return undefined;
  if (theme === 'single') return puzzle;
  const field = Field.of(board);
  field.applySingles();
  return !field.hasSafe && arePairsOf(theme, board, field, pairsOf(field)) ? puzzle : undefined;
}

/** A hard theme seldom comes twice running, so its later moves may need a simpler pattern. */
const laterThemes = (theme: PuzzleTheme): PuzzleTheme[] =>
  THEME_LEVELS[theme] < THEME_LEVELS.hidden ? [theme] : [theme, 'hidden', '1-1', '1-2'];

export function ratedPuzzle({
  theme,
  target,
  seed,
  mostMoves = MOST_MOVES,
}: PuzzleRequest): Puzzle {
  const random = seededRandom(seed);
  const isHarder = target >= THEME_LEVELS[theme] + HARDER_BY;
  const needsFlags = theme === 'hidden' || theme === 'chords' || theme === 'counting';
  const hasFlags = needsFlags || random(isHarder ? 2 : 5) > 0;
  const askLater = (board: Board): Puzzle | undefined => questionFor(laterThemes(theme), board);
  let [nearest, gap, candidates]: [Puzzle | undefined, number, number] = [undefined, Infinity, 0];
  for (let games = 0; ; games++) {
    if (nearest && (gap <= CLOSE || candidates >= MOST.candidates || games >= MOST.games))
      return nearest;
    for (const board of positionsOf(specFor(theme, isHarder, random), theme, random)) {
      const first = hasFlags ? withPlainFlags(board) : board;
      const moves = movesFrom(questionFor([theme], first), isHarder ? mostMoves : 1, askLater);
      if (moves.length > 0) candidates++;
      for (let count = 1; count <= moves.length; count++) {
        const puzzle = chained(moves.slice(0, count));
        const off = Math.abs(difficultyOf(puzzle) - target);
        if (off < gap) [nearest, gap] = [puzzle, off];
      }
    }
  }
}
