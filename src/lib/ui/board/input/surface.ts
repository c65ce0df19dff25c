import { isOpen, type Cells } from '#lib/core/cell.ts';
import type { MoveEvent } from '#lib/machine/game-events.ts';
import type { Point, Viewport } from '../view/viewport.ts';

/** A ring around the finger, which fills as a press becomes a hold. */
export interface HoldCue extends Point {
  readonly isDone: boolean;
}

/** The board as its inputs see it. Mouse, touch and keys all end in `move`. */
export interface Surface {
  readonly frame: HTMLElement;
  readonly cells: Cells;
  view: Viewport;
  move(move: MoveEvent): void;
  /** Shows these cells pushed in. */
  press(cells: readonly number[]): void;
  cue(cue: HoldCue | null): void;
  /** Reports the pointer, for the replay's trace. */
  point(point: Point, buttons: number, at: number): void;
}

/** What one key or a screen reader's click does: it opens a cell, and chords on a number. */
export const digAt = ({ cells }: Surface, cell: number, at: number): MoveEvent => ({
  type: isOpen(cells[cell]) ? 'chord' : 'reveal',
  cell,
  at,
});

export function framePoint({ frame }: Surface, event: { clientX: number; clientY: number }): Point {
  const { left, top } = frame.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Calls `drop` whenever a gesture can no longer be followed to its end. */
export function onInterruption(drop: () => void, signal: AbortSignal): void {
  window.addEventListener('blur', drop, { signal });
  document.addEventListener('visibilitychange', drop, { signal });
  // After a rotation another cell lies under the pointer. Browsers differ in which they tell first.
  matchMedia('(orientation: portrait)').addEventListener('change', drop, { signal });
  screen.orientation?.addEventListener('change', drop, { signal });
}
