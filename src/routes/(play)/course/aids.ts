import type { Board } from '#lib/core/board.ts';
import type { Language } from '#lib/formats/settings.ts';
import { courseText } from '#lib/text/course.ts';
import { aidAt } from '#lib/training/course/aids.ts';
import type { NoteOf } from '#lib/ui/board/view/aria-grid.ts';
import './aids.css';

export const aidNotes =
  (board: Board, language: Language): NoteOf =>
  (cell) => {
    const aid = aidAt(board, cell);
    return aid && { aid, spoken: courseText[language].aids.spoken[aid] };
  };

/** What the course lends to the game's page while one of its boards is on the table. */
export interface CourseHooks {
  /** The beginner's aids, while they are on. */
  readonly noteOf: NoteOf | undefined;
  /** Deals another board of the same step. */
  readonly again: () => void;
}
