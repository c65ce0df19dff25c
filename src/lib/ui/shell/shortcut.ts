/** The lower-case key, unless it belongs to the browser, a field, a dialog or the open menu. */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  const { target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented) return undefined;
  const isTaken =
    target instanceof Element && target.closest('input, select, textarea, dialog, nav');
  return isTaken ? undefined : event.key.toLowerCase();
}
