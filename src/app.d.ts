import type { GameRecord } from '#lib/record/record.ts';

declare global {
  namespace App {
    /** What one page hands the next without storing it. */
    interface PageState {
      record?: GameRecord;
    }
  }
}
