// Elo's rating, with the puzzle as the opponent. It is a fold over the answers, so it needs no merging.
import { PUZZLE_THEMES, THEME_LEVELS, type PuzzleTheme } from './puzzles/themes.ts';
import type { Random } from '#lib/core/random.ts';
import type { EntryOf } from './log.ts';
import { median } from '#lib/core/numbers.ts';

type Answer = Pick<EntryOf<'answer'>, 'theme' | 'difficulty' | 'isRight' | 'time'>;

const FIRST_RATING = 800;
const LEAST_RATING = 100;
/** The first answers move a rating far, so that a strong player is soon among hard puzzles. */
const STEP = { first: 160, settled: 24, halvingAnswers: 10 };
/** Puzzles are this far below the rating, which is right about two times in three. */
const EASIER_BY = 120;
const RECENT_ANSWERS = 10;
/** With fewer, a theme's strength would be chance. */
export const LEAST_ANSWERS = 5;

export const chanceOfRight = (rating: number, difficulty: number): number =>
  1 / (1 + 10 ** ((difficulty - rating) / 400));

function after(rating: number, { difficulty, isRight }: Answer, earlier: number): number {
  const step = STEP.settled + (STEP.first - STEP.settled) / 2 ** (earlier / STEP.halvingAnswers);
  return Math.max(
    LEAST_RATING,
    rating + step * (Number(isRight) - chanceOfRight(rating, difficulty)),
  );
}

export interface Strength {
  readonly theme: PuzzleTheme;
  readonly answers: number;
  readonly rating: number;
  /** The median of its latest right answers, in milliseconds a move. */
  readonly time: number | undefined;
  /** From 0 to 1, which takes ten right answers running. */
  readonly mastery: number;
}

export interface Ratings {
  readonly rating: number;
  /** What the latest answer added. */
  readonly change: number;
  readonly strengths: readonly Strength[];
}

/** A theme starts from the rating that the player had on first meeting it. */
export function ratingsOf(answers: readonly Answer[]): Ratings {
  let [rating, before] = [FIRST_RATING, FIRST_RATING];
  const themes = new Map<PuzzleTheme, { rating: number; answers: number; times: number[] }>();
  for (const [earlier, answer] of answers.entries()) {
    const own = themes.get(answer.theme) ?? { rating, answers: 0, times: [] };
    themes.set(answer.theme, own);
    own.rating = after(own.rating, answer, own.answers++);
    if (answer.isRight) own.times.push(answer.time);
    [before, rating] = [rating, after(rating, answer, earlier)];
  }
  const strengths = PUZZLE_THEMES.map((theme): Strength => {
    const own = themes.get(theme) ?? { rating, answers: 0, times: [] };
    const time = median(own.times.slice(-RECENT_ANSWERS)) ?? undefined;
    const recent = answers.filter((answer) => answer.theme === theme).slice(-RECENT_ANSWERS);
    const mastery = recent.filter(({ isRight }) => isRight).length / RECENT_ANSWERS;
    return { theme, answers: own.answers, rating: Math.round(own.rating), time, mastery };
  });
  return { rating: Math.round(rating), change: Math.round(rating) - Math.round(before), strengths };
}

export const targetFor = (rating: number): number => rating - EASIER_BY;

/** A theme's puzzles lie about this far above its level. */
const THEME_MIDDLE = 150;
const THEME_REACH = 400;
/** So that a player far above or below every theme still meets several. */
const LEAST_CHOICES = 4;

/** A theme whose puzzles lie near the target, and not one of those just seen. */
export function themeFor(
  target: number,
  seen: readonly PuzzleTheme[],
  random: Random,
): PuzzleTheme {
  const gapOf = (theme: PuzzleTheme): number =>
    Math.abs(THEME_LEVELS[theme] + THEME_MIDDLE - target);
  const near = PUZZLE_THEMES.filter((theme) => theme !== 'chords')
    .sort((a, b) => gapOf(a) - gapOf(b))
    .filter((theme, rank) => rank < LEAST_CHOICES || gapOf(theme) <= THEME_REACH);
  const fresh = near.filter((theme) => !seen.slice(-2).includes(theme));
  return fresh[random(fresh.length)];
}

/** The lowest rated of the themes that have been met often enough to tell. */
export const weakestTheme = ({ strengths }: Ratings): PuzzleTheme | undefined =>
  strengths.filter(({ answers }) => answers >= LEAST_ANSWERS).sort((a, b) => a.rating - b.rating)[0]
    ?.theme;
