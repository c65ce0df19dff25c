import type { GameRecord } from '#lib/record/record.ts';

declare global {
  interface File {
    /** Set by `filesIn` on a dropped folder. */
    readonly folder?: FileSystemEntry;
  }

  interface Window {
    /** From app.html: the files and folders of a drop or a paste. */
    filesIn(data: DataTransfer | null): File[];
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
