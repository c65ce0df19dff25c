import type { CourseAid } from '#lib/training/course/aids.ts';
import { cellName, COVERED, type Cells } from '#lib/core/cell.ts';
import { cellAt, cellCount, clamp, gridOf, placeOf } from '#lib/core/grid.ts';
import {
  cellOnScreen,
  contains,
  inFrame,
  oriented,
  screenPlaceOf,
  visibleArea,
  type Area,
  type Viewport,
} from './viewport.ts';

/** What lies over a cell besides its own state. */
export interface CellNote {
  readonly hint?: 'safe' | 'mine' | 'because' | 'guess';
  readonly isStart?: boolean;
  /** By which an explanation names the cell. */
  readonly letter?: string;
  readonly odds?: string;
  /** The colour of the odds, from 0 for safe to 5 for a mine. Without one they are not shown. */
  readonly risk?: number;
  readonly isShaded?: boolean;
  readonly isDim?: boolean;
  readonly aid?: CourseAid;
  /** It may be misread, it contradicts other numbers, or it is the one being checked. */
  readonly doubt?: 'misread' | 'conflict' | 'checking';
  /** Added to the cell's spoken name. */
  readonly spoken?: string;
}

export type NoteOf = (cell: number) => CellNote | undefined;

/** What the coach shows on a board, and the cells that it wants in sight. */
export interface Lighting {
  readonly noteOf: NoteOf;
  readonly spotlight: readonly number[];
}

export interface GridContent {
  readonly cells: Cells;
  readonly describe: (row: number, column: number, shown: number) => string;
  readonly noteOf: NoteOf | undefined;
}

const CELL = '<div role="gridcell"></div>';
const MOST_WHOLE_CELLS = 30 * 24;
export const MOST_IN_WINDOW = { width: 48, height: 32 };

function setData(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Every cell of an ordinary board; on a larger one, the visible cells around the cursor. */
function windowOf(view: Viewport, cursor: number): Area {
  if (cellCount(view.board) <= MOST_WHOLE_CELLS) return { x: 0, y: 0, ...view.onScreen };
  const visible = visibleArea(view);
  const place = screenPlaceOf(view, cursor);
  const width = Math.min(visible.width, MOST_IN_WINDOW.width);
  const height = Math.min(visible.height, MOST_IN_WINDOW.height);
  return {
    x: clamp(place.x - (width >> 1), visible.x, visible.x + visible.width - width),
    y: clamp(place.y - (height >> 1), visible.y, visible.y + visible.height - height),
    width,
    height,
  };
}

/**
 * The transparent cells over the canvas, for the keyboard and screen readers. They are kept by
 * hand so that a move touches only the elements of the cells that it changed.
 */
export class AriaGrid {
  readonly #root: HTMLElement;
  #view: Viewport;
  #content: GridContent;
  #area: Area = { x: 0, y: 0, width: 0, height: 0 };
  #slots = new Map<number, { element: HTMLElement; shown?: number; hasNote?: boolean }>();
  #shape = '';
  #entrance: Element | null | undefined;
  #cursor = 0;

  constructor(root: HTMLElement, view: Viewport, content: GridContent) {
    this.#root = root;
    this.#view = view;
    this.#content = content;
    root.addEventListener('focusout', ({ relatedTarget }) => {
      if (this.cellOf(relatedTarget) === undefined) this.#nameEntrance();
      else this.#unnameEntrance();
    });
  }

  get cursor(): number {
    return this.#cursor;
  }

  cellOf(target: EventTarget | null): number | undefined {
    if (!(target instanceof HTMLElement) || !this.#root.contains(target)) return undefined;
    const [row, column] = ['row', 'col'].map((axis) =>
      Number(target.getAttribute(`aria-${axis}index`)),
    );
    return column > 0 ? cellAt(this.#view.board, row - 1, column - 1) : undefined;
  }

  update(view: Viewport, content: GridContent): void {
    const reworded = content.describe !== this.#content.describe;
    const renoted = content.noteOf !== this.#content.noteOf;
    const changed = content.cells !== this.#content.cells;
    const moved = view !== this.#view;
    const reshaped = view.turned !== this.#view.turned || view.board !== this.#view.board;
    this.#view = view;
    this.#content = content;
    if (reshaped || this.#slots.size === 0) return this.#build();
    if (moved) this.#place();
    if (reworded || renoted || changed)
      this.#label(reworded ? 'all' : renoted ? 'noted' : 'changed');
  }

  /**
   * Takes the cursor to a cell, in a new view ahead of the next update. The window follows at once:
   * later it would pass the focus to another element, and the cell would be spoken twice.
   */
  moveTo(view: Viewport, cell: number): void {
    const hasMoved = view !== this.#view;
    this.update(view, this.#content);
    this.setCursor(cell, false);
    if (hasMoved) this.settle();
    this.setCursor(cell, true);
  }

  clear(): void {
    this.#root.replaceChildren();
    this.#slots.clear();
    this.#shape = '';
  }

  /**
   * For when a dialog opens. Chromium keeps a cell with generated content while the rest of the page
   * is inert, after which Orca finds it in no grid and falls back to browse mode.
   */
  renewNoted(): void {
    this.#slots.forEach((slot) => {
      if (!slot.hasNote) return;
      const { element } = slot;
      slot.element = element.cloneNode() as HTMLElement;
      element.replaceWith(slot.element);
    });
  }

  /** Catches the window up with a pan or zoom. Too slow for every frame, so it follows a rest. */
  settle(): void {
    if (this.#slots.size === 0) return;
    const area = windowOf(this.#view, this.#cursor);
    if (JSON.stringify(area) !== JSON.stringify(this.#area)) this.#build();
  }

  setCursor(cell: number, focus: boolean): void {
    this.#slots.get(this.#cursor)?.element.setAttribute('tabindex', '-1');
    this.#cursor = cell;
    if (!this.#slots.has(cell)) this.#build();
    const element = this.#slots.get(this.#cursor)?.element;
    element?.setAttribute('tabindex', '0');
    if (!this.#root.contains(document.activeElement)) this.#nameEntrance();
    if (focus) element?.focus();
  }

  #build(): void {
    const view = this.#view;
    const hadFocus = this.#root.contains(document.activeElement);
    this.#cursor = Math.min(this.#cursor, cellCount(view.board) - 1);
    const area = (this.#area = windowOf(view, this.#cursor));
    if (!contains(area, screenPlaceOf(view, this.#cursor))) {
      this.#cursor = cellOnScreen(view, area.x + (area.width >> 1), area.y + (area.height >> 1));
    }
    const first = oriented(view, area);
    const { x: columns, y: rows } = oriented(view, { x: area.width, y: area.height });
    if (this.#shape !== `${columns}x${rows}`) {
      this.#shape = `${columns}x${rows}`;
      this.#root.innerHTML = `<div role="row">${CELL.repeat(columns)}</div>`.repeat(rows);
    }
    this.#slots = new Map();
    for (const [y, row] of [...this.#root.children].entries()) {
      row.setAttribute('aria-rowindex', String(first.y + y + 1));
      const shift = ((first.y + y) & 1) * gridOf(view.board).stagger;
      (row as HTMLElement).style.translate = shift ? `${shift}em` : '';
      for (const [x, element] of ([...row.children] as HTMLElement[]).entries()) {
        const cell = (first.y + y) * view.board.width + first.x + x;
        element.setAttribute('aria-rowindex', String(first.y + y + 1));
        element.setAttribute('aria-colindex', String(first.x + x + 1));
        element.tabIndex = cell === this.#cursor ? 0 : -1;
        this.#slots.set(cell, { element });
      }
    }
    this.#place();
    this.#label('all');
    if (hadFocus) this.#focusCursor();
  }

  /** On the way in, Orca reads out the cursor's whole row, unless the row has a name. */
  #nameEntrance(): void {
    const element = this.#slots.get(this.#cursor)?.element;
    if (this.#entrance !== element?.parentElement) this.#unnameEntrance();
    this.#entrance = element?.parentElement;
    this.#entrance?.setAttribute('aria-label', element?.getAttribute('aria-label') ?? '');
  }

  #unnameEntrance(): void {
    this.#entrance?.removeAttribute('aria-label');
    this.#entrance = undefined;
  }

  #focusCursor(): void {
    this.#slots.get(this.#cursor)?.element.focus({ preventScroll: true });
  }

  #place(): void {
    const { side, board } = this.#view;
    const [{ x, y }, { pitch, stagger }] = [inFrame(this.#view, this.#area), gridOf(board)];
    const { style } = this.#root;
    style.transform = `translate(${x - (stagger / 2) * side}px, ${y}px)`;
    style.width = `${(this.#area.width + stagger) * side}px`;
    style.height = `${this.#area.height * pitch * side}px`;
    style.paddingRight = `${stagger}em`;
    style.fontSize = `${side}px`;
  }

  #label(scope: 'all' | 'noted' | 'changed'): void {
    const { cells, describe, noteOf } = this.#content;
    this.#slots.forEach((slot, cell) => {
      if (scope === 'changed' && slot.shown === cells[cell]) return;
      const { element } = slot;
      const note = noteOf?.(cell);
      if (scope === 'noted' && slot.shown === cells[cell] && !note && !slot.hasNote) return;
      const name = describe(...placeOf(this.#view.board, cell), cells[cell]);
      slot.shown = cells[cell];
      element.setAttribute('data-cell', cellName(cells[cell]));
      element.setAttribute('aria-label', name + (note?.spoken ?? ''));
      if (!note && slot.hasNote === false) return;
      slot.hasNote = note !== undefined;
      // Styles match this in place of data-cell, which would restyle every cell that opens.
      setData(element, 'data-bare', note && cells[cell] === COVERED ? '' : undefined);
      setData(element, 'data-hint', note?.hint);
      setData(element, 'data-start', note?.isStart ? '' : undefined);
      setData(element, 'data-letter', note?.letter);
      setData(element, 'data-odds', note?.odds);
      setData(element, 'data-risk', note?.risk?.toString());
      setData(element, 'data-shaded', note?.isShaded ? '' : undefined);
      setData(element, 'data-aid', note?.aid);
      setData(element, 'data-doubt', note?.doubt);
      setData(element, 'data-dim', note?.isDim ? '' : undefined);
    });
    if (!this.#root.contains(document.activeElement)) this.#nameEntrance();
  }
}
