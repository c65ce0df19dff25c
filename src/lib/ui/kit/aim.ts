// Every press on the page passes here first, and a stray one goes no further.
import { preferences } from '#lib/app/preferences.svelte.ts';
import { adopt } from '#lib/app/tree.ts';
import { aimMachine, DOUBLE_PRESS_MS, type Press } from '#lib/machine/aim.ts';

/** How far apart the two halves may land, in CSS pixels. */
const REACH = { mouse: 8, finger: 32 };
/** Nobody aims at what has only just appeared, so a sloppy second half counts too. */
const REACH_ONCE_GONE = 3;
/** `data-aim` marks a thing that is no control, and its value tells that thing's modes apart. */
const TARGETS = '[data-aim], button, a, label, input, select, textarea, summary';
/** What the browser makes of a press, some of it after the release. */
const FOLLOWERS = ['mousedown', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'] as const;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

const pointer = adopt('pointerAim', aimMachine);
const keys = adopt('keyAim', aimMachine);
let meantKey: KeyboardEvent | undefined;
let mouse: PointerEvent | undefined;

function hitOf({ target }: Event): Pick<Press, 'target' | 'part'> {
  const element = target instanceof Element ? target.closest(TARGETS) : null;
  return { target: element, part: element?.getAttribute('data-aim') ?? '' };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The open menu, if the press is neither in it nor on its button. */
function menuClosedBy({ target }: Event): HTMLElement | null {
  const isMenus = target instanceof Element && target.closest(':popover-open, [popovertarget]');
  return isMenus ? null : document.querySelector(':popover-open');
}

function press(event: PointerEvent): void {
  const { clientX: x, clientY: y, pointerType, timeStamp: at } = event;
  const menu = menuClosedBy(event);
  const before = pointer.getSnapshot().context.last?.target;
  const isGone = before instanceof Element && !before.isConnected;
  const reach =
    REACH[pointerType === 'mouse' ? 'mouse' : 'finger'] * (isGone ? REACH_ONCE_GONE : 1);
  const hit = menu ? { target: menu, part: '' } : hitOf(event);
  pointer.send({ type: 'press', ...hit, key: '', x, y, reach, closesMenu: menu !== null, at });
  menu?.hidePopover();
  if (pointer.getSnapshot().matches('stray')) swallow(event);
}

function pressKey(event: KeyboardEvent): void {
  const { key, timeStamp: at, repeat } = event;
  // A key that is held down is one press, however long it lasts.
  if (repeat) keys.send({ type: 'release', at });
  // A click that follows a key, such as the one for a new game, is no half of the click before.
  else if (!MODIFIERS.includes(key) && !pointer.getSnapshot().hasTag('down'))
    pointer.send({ type: 'forget' });
  const hit = hitOf(event);
  const hasFocusMoved = hit.target !== keys.getSnapshot().context.last?.target;
  // A key that a shortcut took did not press what had the focus.
  if (meantKey?.defaultPrevented && hasFocusMoved) keys.send({ type: 'forget' });
  const place = { x: 0, y: 0, reach: 0 };
  keys.send({ type: 'press', ...hit, key, ...place, closesMenu: false, at });
  const presses = ['enter', ' ', preferences.settings.digKey].includes(key.toLowerCase());
  const isField = event.target instanceof Element && event.target.matches(':read-write');
  const isStray = presses && !(isField && key !== 'Enter') && keys.getSnapshot().matches('stray');
  meantKey = isStray ? undefined : event;
  if (isStray) swallow(event);
}

/** Whether a pointer made this click. A screen reader sends one with no press before it. */
export function isPointersClick({ timeStamp }: Event): boolean {
  const snapshot = pointer.getSnapshot();
  const releasedAt = snapshot.context.last?.at ?? -Infinity;
  return snapshot.hasTag('down') || timeStamp - releasedAt < DOUBLE_PRESS_MS;
}

/** Where the mouse is, if it is in the window. It is followed here, as boards come and go under it. */
export const mousePlace = (): Pick<MouseEvent, 'clientX' | 'clientY'> | undefined => mouse;

/** Call it once for the page. Returns what stops it. */
export function guardAim(): () => void {
  const guarding = new AbortController();
  const on = <Type extends keyof WindowEventMap>(
    types: readonly Type[],
    listener: (event: WindowEventMap[Type]) => void,
  ): void => {
    for (const type of types)
      addEventListener(type, listener, { capture: true, signal: guarding.signal });
  };
  on(['pointerdown'], press);
  on(['pointerup', 'pointercancel'], ({ timeStamp: at }) => pointer.send({ type: 'release', at }));
  on(FOLLOWERS, (event) => {
    if (pointer.getSnapshot().matches('stray') && isPointersClick(event)) swallow(event);
  });
  // On Linux the middle button also pastes, and a selected link would replace the game.
  on(['mouseup', 'auxclick'], (event) => {
    const keepsIt = event.target instanceof Element && event.target.closest('a, input, textarea');
    if (event.button === 1 && !keepsIt) event.preventDefault();
  });
  on(['keydown'], pressKey);
  on(['keyup'], ({ timeStamp: at }) => keys.send({ type: 'release', at }));
  on(['blur'], ({ target }) => target === window && pointer.send({ type: 'reset' }));
  on(['pointerover', 'pointermove'], (event) => {
    if (event.pointerType === 'mouse') mouse = event;
  });
  on(['pointerout'], ({ relatedTarget }) => {
    if (!relatedTarget) mouse = undefined;
  });
  return () => guarding.abort();
}
