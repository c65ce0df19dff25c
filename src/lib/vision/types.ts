import type { Cells } from '#lib/core/cell.ts';
import type { Size } from '#lib/core/grid.ts';
import type { Side } from '#lib/core/sides.ts';

/** Four bytes a pixel, as in `ImageData`. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A picture as it is looked at: one that is pale or dim has its contrast multiplied. */
export interface PixelView extends Pixels {
  readonly gain?: number;
}

/** Where a board lies in a picture, in pixels. Its width and height count cells. */
export interface Frame extends Size {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface PictureReading {
  readonly frame: Frame;
  /** Covered, a flag, or 0 to 8. */
  readonly cells: Cells;
  /** For each cell, a number that it shares with those that look like it. */
  readonly looks: readonly number[];
  /** The cells that may be misread. */
  readonly doubtful: readonly number[];
  /** The board may have more or fewer rows or columns than were read. */
  readonly isFrameDoubtful: boolean;
  /** The sides on which the picture does not show the board ending. */
  readonly openSides: readonly Side[];
  /** The game is won or lost. */
  readonly isFinished: boolean;
}
