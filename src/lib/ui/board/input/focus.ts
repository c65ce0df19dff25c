import { isPointersClick } from '../../kit/aim.ts';
import type { AriaGrid } from '../view/aria-grid.ts';
import { digAt, type Surface } from './surface.ts';

const isInDialog = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('dialog') !== null;

/** Keeps the keyboard's cursor on the focused cell, and takes a screen reader's clicks. */
export function listenToFocus(surface: Surface, grid: AriaGrid, signal: AbortSignal): void {
  const { frame } = surface;
  frame.addEventListener(
    'focusin',
    ({ target }) => grid.setCursor(grid.cellOf(target) ?? grid.cursor, false),
    { signal },
  );
  document.addEventListener(
    'focusin',
    ({ target, relatedTarget }) =>
      isInDialog(target) && !isInDialog(relatedTarget) && grid.renewNoted(),
    { signal },
  );
  // The keyboard's ring goes only when the mouse gives the focus afresh.
  frame.addEventListener(
    'pointerdown',
    () => frame.querySelector<HTMLElement>(':focus-visible')?.blur(),
    { signal },
  );
  frame.addEventListener(
    'click',
    (event) => {
      const cell = grid.cellOf(event.target);
      if (cell === undefined || isPointersClick(event)) return;
      grid.setCursor(cell, true);
      surface.move(digAt(surface, cell, event.timeStamp));
    },
    { signal },
  );
}
