// Which puzzle comes next. It follows from the log, so a reload asks the same one again.
import { positionPart } from './puzzles/link.ts';
import type { PuzzleRequest } from './puzzles/rated.ts';
import { seededRandom } from '#lib/core/random.ts';
import type { TrainLink } from './link.ts';
import { entriesOf, type TrainingEntry } from './log.ts';
import { ratingsOf, targetFor, themeFor, weakestTheme } from './rating.ts';

/** Two in this many of a practice's rated puzzles are of the weakest theme, and the rest are mixed. */
const ROUND = 3;
/** So that a rating which stands still does not bring one kind of puzzle. */
const SPREAD = 200;

/** `firstSeed` serves a player who has answered nothing yet. */
export function nextRated(
  log: readonly TrainingEntry[],
  link: TrainLink,
  firstSeed: string,
): PuzzleRequest {
  const answers = entriesOf(log, 'answer');
  const seed = answers.at(-1)?.id ?? firstSeed;
  const random = seededRandom(seed);
  const ratings = ratingsOf(answers);
  const seen = answers.slice(1 - ROUND).map(({ theme }) => theme);
  const weakest = link.mode === 'practise' ? weakestTheme(ratings) : undefined;
  const chosen = link.theme ?? (seen.every((theme) => theme === weakest) ? undefined : weakest);
  const { rating } = ratings.strengths.find(({ theme }) => theme === chosen) ?? ratings;
  const target = targetFor(rating) + random(SPREAD) - SPREAD / 2;
  return { theme: chosen ?? themeFor(target, seen, random), target, seed };
}

/** Whether the player has had its answer through a link, so that it can no longer be rated. */
export const isSeen = (log: readonly TrainingEntry[], code: string): boolean =>
  entriesOf(log, 'seen').some(({ puzzle }) => positionPart(puzzle) === positionPart(code));

const RUSH = { first: 400, harderBy: 35 };

/** One move each, harder with each point. A guess has no place in a race. */
export function nextInRush(score: number, seed: string): PuzzleRequest {
  const target = RUSH.first + RUSH.harderBy * score;
  const theme = score < 2 ? 'single' : themeFor(target, ['guessing'], seededRandom(seed));
  return { theme, target, seed, mostMoves: 1 };
}

export const bestRush = (log: readonly TrainingEntry[]): number =>
  entriesOf(log, 'rush').reduce((best, { score }) => Math.max(best, score), 0);
