/**
 * The lower-case key, if it is the page's to act on. It is not while a menu or dialog is open, nor
 * in a field.
 */
export function pageKeyOf({
  key,
  target,
  altKey,
  defaultPrevented,
}: KeyboardEvent): string | undefined {
  const isTaken =
    altKey ||
    defaultPrevented ||
    document.querySelector('dialog[open], :popover-open, [data-opening]') ||
    (target instanceof Element && target.closest('input:not([type=range]), select, textarea'));
  return isTaken ? undefined : key.toLowerCase();
}

/** The same, leaving the browser its own shortcuts. */
export const shortcutOf = (event: KeyboardEvent): string | undefined =>
  event.ctrlKey || event.metaKey ? undefined : pageKeyOf(event);
