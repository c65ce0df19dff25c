// When the focused element goes and another takes the focus in the same moment, Orca follows in
// silence and stays in browse mode, which swallows the board's keys. So the focus first rests on a
// stop, and goes on from there by an ordinary move.
import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { holdSpeech } from '#lib/app/announcer.svelte.ts';

export const FOCUS_STOP = 'focus-stop';
/** Long enough that a busy screen reader does not pass over the first move for the second. */
const REST_MS = 400;

/** A key cuts the rest short, and so acts where the focus was going. */
export function focusByWayOf(stop: HTMLElement, focus: () => void): void {
  const release = holdSpeech();
  const resting = setTimeout(goOn, REST_MS);

  function goOn(): void {
    clearTimeout(resting);
    removeEventListener('keydown', goOn, true);
    if (document.activeElement === stop) focus();
    release();
  }

  stop.focus({ preventScroll: true });
  addEventListener('keydown', goOn, true);
}

/** Calls `focus`, by way of the page's stop if the focus is nowhere. */
export function regainFocus(focus: () => void): void {
  const stop = document.getElementById(FOCUS_STOP);
  if (stop && document.activeElement === document.body) focusByWayOf(stop, focus);
  else focus();
}

/** For a control that may go while it has the focus. `focus` then gives it to another. */
export const handOnFocus =
  (focus: () => void): Attachment<HTMLElement> =>
  (element) => {
    let hasFocus = false;
    element.addEventListener('focusin', () => (hasFocus = true));
    // Some browsers send this as the element is removed, so the answer waits until that is over.
    element.addEventListener('focusout', () =>
      queueMicrotask(() => (hasFocus = element.contains(document.activeElement))),
    );
    return () => {
      if (!hasFocus) return;
      void tick().then(() => document.activeElement === document.body && focus());
    };
  };
