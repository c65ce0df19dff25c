import { createActor } from 'xstate';
import { block, NO_CELL } from '#lib/core/grid.ts';
import { mouseMachine, pressedShape, type MouseInput } from '#lib/machine/mouse.ts';
import { framePoint, onInterruption, type Surface } from './surface.ts';
import { cellUnder } from './viewport.ts';

const BUTTON_BITS = { left: 1, right: 2, middle: 4 } as const;
const BUTTONS = ['left', 'right', 'middle'] as const;

/**
 * Feeds the mouse machine from changes in `buttons`: a second button fires no `pointerdown`, and
 * `click` and `contextmenu` come too late or not at all.
 */
export function listenToMouse(surface: Surface, leftChords: boolean, signal: AbortSignal): void {
  const { frame } = surface;
  const mouse = createActor(mouseMachine, { input: { leftChords, rightChords: true } }).start();
  const isMac = /Mac/.test(navigator.platform);
  let held = 0;
  let leftActsAsRight = false;
  let rightUsedAt = -Infinity;

  function drop(): void {
    held = 0;
    mouse.send({ type: 'cancel', cell: NO_CELL, shown: undefined, at: 0 });
    surface.press([]);
  }

  function buttonsOf(event: PointerEvent): number {
    const { left, right } = BUTTON_BITS;
    if (event.type === 'pointerdown') leftActsAsRight = isMac && event.ctrlKey;
    const buttons = event.buttons & 7;
    return leftActsAsRight && buttons & left ? (buttons & ~left) | right : buttons;
  }

  function follow(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    if (!frame.contains(event.target as Node)) {
      if (held === 0) return;
      // Capture slows a release, so it waits until there are other controls to keep clicks from.
      frame.setPointerCapture(event.pointerId);
    }
    const point = framePoint(surface, event);
    const at = event.timeStamp;
    // A drag that began elsewhere is not a press on the board.
    if (held === 0 && event.type !== 'pointerdown') return surface.point(point, 0, at);
    const buttons = buttonsOf(event);
    // The release was missed, outside the window, so there is no cell to act on.
    if (event.button === -1 && buttons === 0) return drop();

    const cell = cellUnder(surface.view, point);
    const changed = buttons ^ held;
    held = buttons;
    if (changed & BUTTON_BITS.right) rightUsedAt = at;
    surface.point(point, buttons, at);
    for (const button of BUTTONS) {
      if (!(changed & BUTTON_BITS[button])) continue;
      const name = button === 'left' && event.shiftKey ? 'shiftLeft' : button;
      const type: MouseInput['type'] =
        buttons & BUTTON_BITS[button] ? `${name}.down` : `${button}.up`;
      mouse.send({ type, cell, shown: surface.cells[cell], at });
    }
    const shape = pressedShape(mouse.getSnapshot(), cell, surface.cells[cell]);
    surface.press(shape === 'block' ? block(surface.view.board, cell) : shape ? [cell] : []);
  }

  mouse.on('move', ({ move }) => surface.move(move));
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    window.addEventListener(type, follow, { signal });
  }
  window.addEventListener('pointercancel', drop, { signal });
  onInterruption(drop, signal);
  // The middle button would start to autoscroll, or paste.
  frame.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), {
    signal,
  });
  // The board holds no link, so the router need not search these for one.
  for (const type of ['mousemove', 'click']) {
    frame.addEventListener(type, (event) => event.stopPropagation(), { signal });
  }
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
    mouse.stop();
  });
}
