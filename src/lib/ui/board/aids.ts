import { aidAt } from '#lib/coach/course/aids.ts';
import type { Board } from '#lib/core/board.ts';
import type { Language } from '#lib/formats/settings.ts';
import { courseText } from '#lib/text/course.ts';
import type { NoteOf } from './view/aria-grid.ts';
import './aids.css';

export const aidNotes =
  (board: Board, language: Language): NoteOf =>
  (cell) => {
    const aid = aidAt(board, cell);
    return aid && { aid, spoken: courseText[language].aids.spoken[aid] };
  };
