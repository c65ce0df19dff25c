import { adopt, dismiss } from '#lib/app/tree.ts';
import { block, NO_CELL } from '#lib/core/grid.ts';
import { mouseMachine, pressedShape, type MouseInput } from '#lib/machine/mouse.ts';
import { cellUnder, overflows, pannedBy, type Point } from '../view/viewport.ts';
import { framePoint, onInterruption, type Surface } from './surface.ts';

const BUTTON_BITS = { left: 1, right: 2, middle: 4 } as const;
const BUTTONS = ['left', 'right', 'middle'] as const;
/** How far the middle button may slip, in CSS pixels, and still chord on a board that can pan. */
const MIDDLE_SLIP = 12;

export interface MouseOptions {
  readonly leftChords: boolean;
  /** The Dig/Flag switch, for a mouse with one button. */
  readonly tapFlags: boolean;
}

/**
 * Feeds the mouse machine from changes in `buttons`: a second button fires no `pointerdown`, and
 * `click` and `contextmenu` come too late or not at all.
 */
export function listenToMouse(
  surface: Surface,
  { leftChords, tapFlags }: MouseOptions,
  signal: AbortSignal,
): void {
  const { frame } = surface;
  const mouse = adopt('mouse', mouseMachine, { leftChords, rightChords: true, middleJoins: true });
  const isMac = /Mac/.test(navigator.platform);
  const tell = (type: 'cancel' | 'grab'): void =>
    mouse.send({ type, cell: NO_CELL, shown: undefined, at: 0 });
  let held = 0;
  let leftActsAsRight = false;
  let rightUsedAt = -Infinity;
  /** Where the gesture began, and where the board lay then. */
  let grip: Point = { x: 0, y: 0 };
  let gripped = surface.view;

  function drop(): void {
    held = 0;
    tell('cancel');
    surface.press([]);
  }

  function begin(event: PointerEvent): void {
    // So that a gesture which overshoots the board presses no control.
    if (event.isTrusted) frame.setPointerCapture(event.pointerId);
    leftActsAsRight = tapFlags || event.altKey || (isMac && event.ctrlKey);
    [grip, gripped] = [framePoint(surface, event), surface.view];
    if ((isMac ? event.metaKey : event.ctrlKey) && overflows(surface.view)) tell('grab');
  }

  function buttonsOf(event: PointerEvent): number {
    const { left, right } = BUTTON_BITS;
    const buttons = event.buttons & 7;
    return leftActsAsRight && buttons & left ? (buttons & ~left) | right : buttons;
  }

  function drag(point: Point): void {
    surface.view = pannedBy(gripped, point.x - grip.x, point.y - grip.y);
    surface.press([]);
    if (held === 0) drop();
  }

  function follow(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const point = framePoint(surface, event);
    const at = event.timeStamp;
    if (event.type === 'pointerdown') begin(event);
    // A drag that began elsewhere is not a press on the board.
    else if (held === 0) return surface.point(point, 0, at);
    const buttons = buttonsOf(event);
    // The release was missed, outside the window, so there is no cell to act on.
    if (event.button === -1 && buttons === 0) return drop();

    const changed = buttons ^ held;
    held = buttons;
    const hasSlipped = Math.hypot(point.x - grip.x, point.y - grip.y) > MIDDLE_SLIP;
    if (buttons === BUTTON_BITS.middle && hasSlipped && overflows(surface.view)) tell('grab');
    if (mouse.getSnapshot().matches('dragging')) return drag(point);

    const cell = cellUnder(surface.view, point);
    if (changed & BUTTON_BITS.right) rightUsedAt = at;
    surface.point(point, buttons, at);
    for (const button of BUTTONS) {
      if (!(changed & BUTTON_BITS[button])) continue;
      const name = button === 'left' && event.shiftKey ? 'shiftLeft' : button;
      const type: MouseInput['type'] =
        buttons & BUTTON_BITS[button] ? `${name}.down` : `${button}.up`;
      mouse.send({ type, cell, shown: surface.cells[cell], at });
    }
    if (buttons === 0 && mouse.getSnapshot().matches('spent')) tell('cancel');
    const shape = pressedShape(mouse.getSnapshot(), cell, surface.cells[cell]);
    surface.press(shape === 'block' ? block(surface.view.board, cell) : shape ? [cell] : []);
  }

  mouse.on('move', ({ move }) => surface.move(move));
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    frame.addEventListener(type, follow, { signal });
  }
  frame.addEventListener('pointercancel', drop, { signal });
  onInterruption(drop, signal);
  // The middle button would start to autoscroll, or paste.
  frame.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), {
    signal,
  });
  window.addEventListener(
    'contextmenu',
    (event) => {
      // Windows opens the menu on release, which may be off the board by then.
      const endsGesture = event.timeStamp - rightUsedAt < 100;
      if (endsGesture || event.composedPath().includes(frame)) event.preventDefault();
    },
    { signal },
  );
  signal.addEventListener('abort', () => {
    drop();
    dismiss(mouse);
  });
}
