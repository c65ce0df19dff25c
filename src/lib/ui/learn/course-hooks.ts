import type { NoteOf } from '../board/view/aria-grid.ts';

/** What the course lends to the game's page while one of its boards is on the table. */
export interface CourseHooks {
  /** The beginner's aids, while they are on. */
  readonly noteOf: NoteOf | undefined;
  /** Deals another board of the same step. */
  readonly again: () => void;
}
