// The one thing that Train offers to start.
import type { CourseStep } from './course/steps.ts';
import { entriesOf, type TrainingEntry } from './log.ts';
import type { PuzzleTheme } from './puzzles/themes.ts';
import { ratingsOf, weakestTheme } from './rating.ts';

export interface Agenda {
  readonly log: readonly TrainingEntry[];
  /** How many of the player's own mistakes are due. */
  readonly due: number;
  /** The course's next step, for a player who still needs the course. */
  readonly step: CourseStep | undefined;
}

export type Recommendation =
  | { readonly kind: 'advice' }
  | { readonly kind: 'course'; readonly step: CourseStep }
  | { readonly kind: 'mistakes'; readonly count: number }
  | { readonly kind: 'theme'; readonly theme: PuzzleTheme }
  | { readonly kind: 'rated' };

const dayOf = (time: number): string => new Date(time).toDateString();

/** `hasAdvice`: the player's games show something to practise, which Progress names too. */
export function recommend(
  { log, due, step }: Agenda,
  now: number,
  hasAdvice = false,
): Recommendation {
  if (hasAdvice) return { kind: 'advice' };
  const isNewcomer = log.every(({ kind }) => kind === 'game' || kind === 'seen' || kind === 'goal');
  // New mistakes come with every game, and would keep the course out of sight for good.
  const hasPractised = entriesOf(log, 'repeat').some(({ date }) => dayOf(date) === dayOf(now));
  if (step && (isNewcomer || hasPractised || due === 0)) return { kind: 'course', step };
  if (due > 0) return { kind: 'mistakes', count: due };
  const theme = weakestTheme(ratingsOf(entriesOf(log, 'answer')));
  return theme ? { kind: 'theme', theme } : { kind: 'rated' };
}
