import { adopt, dismiss } from '#lib/app/tree.ts';
import { isOpen } from '#lib/core/cell.ts';
import { block, NO_CELL } from '#lib/core/grid.ts';
import { touchMachine, type TouchInput, type TouchOptions } from '#lib/machine/touch.ts';
import { framePoint, onInterruption, type Surface } from './surface.ts';
import { cellUnder, pannedBy, zoomedBy } from '../view/viewport.ts';

const BUZZ_MS = 20;

export function listenToTouch(
  surface: Surface,
  options: TouchOptions & { readonly paints?: boolean },
  signal: AbortSignal,
): void {
  const { frame } = surface;
  const touch = adopt('touch', touchMachine, options);
  const drop = (): void => send({ type: 'cancel' });

  // Any event redraws the press, so with no finger down one would undo what a mouse holds in.
  function send(event: TouchInput): void {
    if (event.type === 'down' || touch.getSnapshot().value !== 'idle') touch.send(event);
  }

  function follow(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    const { pointerId: id, timeStamp: at, clientX: x, clientY: y } = event;
    if (event.type === 'pointermove') return send({ type: 'slide', id, x, y, at });
    if (event.type === 'pointerup') return send({ type: 'up', id, at });
    const point = framePoint(surface, event);
    const cell = cellUnder(surface.view, point);
    // The cell's element may be replaced during a pan, and would take the touch with it.
    if (event.isTrusted) frame.setPointerCapture(id);
    surface.point(point, 0, at);
    send({ type: 'down', id, x, y, at, cell, shown: surface.cells[cell], joins: !event.isPrimary });
  }

  let nextFrame = 0;
  touch.subscribe(({ value, context: { landing } }) => {
    cancelAnimationFrame(nextFrame);
    if (value === 'gliding') nextFrame = requestAnimationFrame((at) => send({ type: 'frame', at }));
    const { x, y, cell, shown } = landing;
    const isPressing = (value === 'pressing' || value === 'creeping') && cell !== NO_CELL;
    surface.press(!isPressing ? [] : isOpen(shown) ? block(surface.view.board, cell) : [cell]);
    const hasCue = (isPressing || value === 'held') && !isOpen(shown);
    surface.cue(hasCue ? { x, y, isDone: value === 'held' } : null);
  });
  touch.on('move', ({ move }) => {
    const mayBuzz = navigator.userActivation?.hasBeenActive;
    if (touch.getSnapshot().matches('held') && mayBuzz && !options.paints)
      navigator.vibrate?.(BUZZ_MS);
    surface.move(move);
  });
  touch.on('takeBack', ({ cell, shown, at }) => {
    // With question marks it takes two more marks to come round.
    for (let marks = 0; marks < 2 && surface.cells[cell] !== shown; marks++)
      surface.move({ type: 'flag', cell, at });
  });
  touch.on('drag', ({ x, y, dx, dy, scale }) => {
    // One finger is the brush's, and it takes two to pan.
    if (options.paints && touch.getSnapshot().context.fingers.length < 2) return;
    const before = surface.view;
    const panned = pannedBy(before, dx, dy);
    const about = framePoint(surface, { clientX: x, clientY: y });
    surface.view = scale === 1 ? panned : zoomedBy(panned, scale, about);
    if (touch.getSnapshot().matches('gliding')) {
      // At the board's edge it is over, and the next tap must count.
      const isStuck = panned.x === before.x && panned.y === before.y && Math.hypot(dx, dy) >= 1;
      return isStuck ? drop() : undefined;
    }
    // The board takes every touch, so it passes on the scrolling that it has no use for.
    const isWhole = before.extent.height * before.side <= before.frame.height + 1;
    if (isWhole && touch.getSnapshot().context.fingers.length === 1) window.scrollBy(0, -dy);
  });

  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    frame.addEventListener(type, follow, { signal });
  }
  window.addEventListener(
    'pointerdown',
    (event) => event.composedPath().includes(frame) || send({ type: 'downElsewhere' }),
    { capture: true, signal },
  );
  frame.addEventListener('pointercancel', drop, { signal });
  frame.addEventListener(
    'contextmenu',
    ({ timeStamp }) => send({ type: 'contextmenu', at: timeStamp }),
    { signal },
  );
  onInterruption(drop, signal);
  signal.addEventListener('abort', () => {
    drop();
    dismiss(touch);
  });
}
