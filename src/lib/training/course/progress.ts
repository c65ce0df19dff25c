// How far the player is through the course, from the training log.
import {
  isSameStep,
  LAST_BOARD,
  LESSONS,
  STEPS,
  type BoardName,
  type CourseStep,
  type Lesson,
} from './steps.ts';
import { entriesOf, TRAINING_VERSION, type TrainingEntry } from '../log.ts';
import { isHinted, type LogEntry } from '#lib/record/record.ts';

export const ANSWERS_TO_LEARN = 4;

type Log = readonly TrainingEntry[];

export const unaidedAnswers = (log: Log, lesson: Lesson): number =>
  entriesOf(log, 'lesson').filter((entry) => entry.lesson === lesson).length;

export const isStepDone = (log: Log, step: CourseStep): boolean =>
  step.kind === 'board'
    ? entriesOf(log, 'board').some(({ board }) => board === step.name)
    : unaidedAnswers(log, step.name) >= ANSWERS_TO_LEARN;

export const stepsDone = (log: Log): number => STEPS.filter((step) => isStepDone(log, step)).length;

/** Hints are part of learning, but the last win must be the player's own. */
export const winCounts = (board: BoardName, moves: readonly LogEntry[]): boolean =>
  board !== LAST_BOARD || !isHinted(moves);

/**
 * The first step still to do, or undefined once the course is done. A board that is won shows that
 * the player can do without the steps before it; a lesson, which a hint may have led to, does not.
 * `won` is a board that was won outside the course.
 */
export function nextStep(log: Log, won?: BoardName): CourseStep | undefined {
  const isDone = (step: CourseStep): boolean => isStepDone(log, step);
  const furthest = STEPS.findLastIndex(
    (step) => step.kind === 'board' && (step.name === won || isDone(step)),
  );
  return STEPS.slice(furthest + 1).find((step) => !isDone(step));
}

/** Whether the player is offered this step only because of a win outside the course. */
export const isSkippedTo = (log: Log, step: CourseStep): boolean =>
  !isSameStep(step, nextStep(log));

/** Where a step leads: to the first after it that is still to do. */
export const stepAfter = (log: Log, step: CourseStep): CourseStep | undefined =>
  STEPS.slice(STEPS.findIndex((other) => isSameStep(other, step)) + 1).find(
    (other) => !isStepDone(log, other),
  );

/**
 * Older settings and backups list the lessons that are done. These are the answers that such a list
 * stands for: the same entries wherever it is read, so that they count once.
 */
export const answersForTicks = (lessonsDone: readonly string[]): TrainingEntry[] =>
  LESSONS.filter((lesson) => lessonsDone.includes(lesson)).flatMap((lesson) =>
    Array.from({ length: ANSWERS_TO_LEARN }, (_, answer) => ({
      version: TRAINING_VERSION,
      id: `ticked ${lesson} ${answer}`,
      date: 0,
      kind: 'lesson',
      lesson,
    })),
  );
