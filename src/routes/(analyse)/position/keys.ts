import { COVERED } from '#lib/core/cell.ts';
import { cellAt, type Size } from '#lib/core/grid.ts';
import { pageKeyOf, shortcutOf } from '#lib/ui/kit/shortcut.ts';

const COVERING_KEYS = ['delete', 'backspace', '.', 'h'];

/** What a key writes. The flag key is the board's own. */
export function typedBy(event: KeyboardEvent): number | undefined {
  const key = shortcutOf(event) ?? '';
  if (/^[0-8]$/.test(key)) return Number(key);
  return COVERING_KEYS.includes(key) ? COVERED : undefined;
}

export function historyStepOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const key = event.ctrlKey || event.metaKey ? pageKeyOf(event) : undefined;
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

export function focusedCell(size: Size): number | undefined {
  const element = document.activeElement;
  if (!element?.matches('[role=gridcell]')) return undefined;
  const [row, column] = ['row', 'col'].map((axis) => element.getAttribute(`aria-${axis}index`));
  return cellAt(size, Number(row) - 1, Number(column) - 1);
}
