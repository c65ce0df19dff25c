import type { GameRecord } from '#lib/record/record.ts';

declare global {
  interface Window {
    /** From app.html: what was pasted or dropped before the app started. */
    takeEarlyInput(): { files: File[]; text: string }[];
  }

  namespace App {
    /** What one page hands the next without storing it. */
    interface PageState {
      record?: GameRecord;
    }
  }
}
