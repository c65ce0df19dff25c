import { isPointersClick } from '../../kit/aim.ts';
import type { AriaGrid } from '../view/aria-grid.ts';
import { digAt, type Surface } from './surface.ts';

const isInDialog = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('dialog') !== null;

/**
 * A cell's name has its place, and blank index texts keep a screen reader from adding it again.
 * Only the keyboard's cell has them, since axe does not know these ARIA 1.3 attributes yet.
 */
function blankIndexTexts({ type, target }: Event): void {
  if (!(target instanceof HTMLElement)) return;
  const isSpoken = type === 'focusin' && target.matches('[role=gridcell]:focus-visible');
  for (const name of ['aria-rowindextext', 'aria-colindextext']) {
    if (isSpoken) target.setAttribute(name, '\u00a0');
    else target.removeAttribute(name);
  }
}

/** Keeps the keyboard's cursor on the focused cell, and takes a screen reader's clicks. */
export function listenToFocus(surface: Surface, grid: AriaGrid, signal: AbortSignal): void {
  const { frame } = surface;
  frame.addEventListener(
    'focusin',
    ({ target }) => grid.setCursor(grid.cellOf(target) ?? grid.cursor, false),
    { signal },
  );
  for (const type of ['focusin', 'focusout']) {
    frame.addEventListener(type, blankIndexTexts, { signal });
  }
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
