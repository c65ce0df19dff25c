// How far the player is through the course, from the training log and the ticks in the settings.
import {
  isSameStep,
  LAST_BOARD,
  STEPS,
  type BoardName,
  type CourseStep,
  type Lesson,
} from './steps.ts';
import { entriesOf, type TrainingEntry } from '../log.ts';
import { isHinted, type LogEntry } from '#lib/record/record.ts';

export const ANSWERS_TO_LEARN = 4;

type Log = readonly TrainingEntry[];

export const unaidedAnswers = (log: Log, lesson: Lesson): number =>
  entriesOf(log, 'lesson').filter((entry) => entry.lesson === lesson).length;

export const isStepDone = (log: Log, lessonsDone: readonly string[], step: CourseStep): boolean =>
  step.kind === 'board'
    ? entriesOf(log, 'board').some(({ board }) => board === step.name)
    : lessonsDone.includes(step.name) || unaidedAnswers(log, step.name) >= ANSWERS_TO_LEARN;

/** Hints are part of learning, but the last win must be the player's own. */
export const winCounts = (board: BoardName, moves: readonly LogEntry[]): boolean =>
  board !== LAST_BOARD || !isHinted(moves);

/**
 * The first step still to do, or undefined once the course is done. A board that is won shows that
 * the player can do without the steps before it; a lesson, which a hint may have led to, does not.
 */
export function nextStepOf(log: Log, lessonsDone: readonly string[]): CourseStep | undefined {
  const isDone = (step: CourseStep): boolean => isStepDone(log, lessonsDone, step);
  const furthest = STEPS.findLastIndex((step) => step.kind === 'board' && isDone(step));
  return STEPS.slice(furthest + 1).find((step) => !isDone(step));
}

/** Where a step leads: to the first after it that is still to do. */
export const stepAfter = (
  log: Log,
  lessonsDone: readonly string[],
  step: CourseStep,
): CourseStep | undefined =>
  STEPS.slice(STEPS.findIndex((other) => isSameStep(other, step)) + 1).find(
    (other) => !isStepDone(log, lessonsDone, other),
  );
