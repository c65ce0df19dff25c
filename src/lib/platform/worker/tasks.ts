// The work that leaves the main thread. Each task takes plain data and returns plain data.
import { reviewClicks } from '#lib/coach/clicks/review.ts';
import { courseSetup } from '#lib/training/course/boards.ts';
import { dailySetup } from '#lib/coach/daily.ts';
import { drillPuzzle } from '#lib/training/puzzles/drill.ts';
import { examine, proofOf } from '#lib/coach/examine.ts';
import { hintFor } from '#lib/coach/hint.ts';
import { lessonPuzzle } from '#lib/training/course/lessons.ts';
import { ruleOn, type Ruling, type RulingRequest } from '#lib/coach/referee.ts';
import { reviewGame } from '#lib/coach/review.ts';
import { givenPuzzle, turnedPuzzle } from '#lib/training/puzzles/given.ts';
import { ratedPuzzle } from '#lib/training/puzzles/rated.ts';
import { verdictOf } from '#lib/coach/verdict.ts';
import type { PictureRequest } from '#lib/machine/picture.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import type { Position } from '#lib/solver/field.ts';
import { oddsOf, type Odds } from '#lib/solver/odds.ts';
import { findMistakes, reviewStored } from '../storage/reviewing.ts';
import type { SprintRequest } from '../storage/sprints.ts';
import { restoreBackup } from '../storage/restoring.ts';

export const TASKS = {
  // The readers' libraries outweigh the rest of the worker, which deals and hints without them.
  open: async (file: File) => (await import('./open.ts')).open(file),
  reread: async (record: GameRecord) => (await import('./open.ts')).reread(record),
  picture: async (request: PictureRequest) => (await import('./picture.ts')).openPicture(request),
  restore: restoreBackup,
  insights: reviewStored,
  deal: dealNoGuess,
  wake: (nothing: null): null => nothing,
  ruling: (request: RulingRequest): Ruling => ruleOn(request),
  daily: dailySetup,
  odds: (position: Position): Odds => oddsOf(position),
  examine,
  proof: proofOf,
  hint: hintFor,
  verdict: verdictOf,
  review: reviewGame,
  clicks: reviewClicks,
  lesson: lessonPuzzle,
  course: courseSetup,
  drill: drillPuzzle,
  rated: ratedPuzzle,
  given: givenPuzzle,
  turned: turnedPuzzle,
  mistakes: findMistakes,
  sprints: async (request: SprintRequest) =>
    (await import('../storage/sprints.ts')).cutSprints(request),
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export type TaskReply = { share: number } | { output: unknown } | { fault: string };
