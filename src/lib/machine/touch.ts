import { assertEvent, assign, emit, setup } from 'xstate';
import { isOpen } from '#lib/core/cell.ts';
import { NO_CELL } from '#lib/core/grid.ts';
import type { MoveEvent } from './game.ts';

interface Finger {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export interface TouchOptions {
  readonly holdMs: number;
  /** The dig/flag switch: a tap flags and a hold opens. */
  readonly tapFlags: boolean;
}

interface Landing extends Finger {
  readonly cell: number;
  readonly shown: number;
  readonly at: number;
}

export type TouchInput =
  | ({ type: 'down' } & Landing)
  | ({ type: 'slide' } & Finger)
  | { type: 'up'; id: number; at: number }
  /** Android's own verdict that this is a hold. */
  | { type: 'contextmenu'; at: number }
  | { type: 'cancel' };

interface TouchContext extends TouchOptions {
  readonly fingers: readonly Finger[];
  /** Where the first finger came down, which is where the touch acts. */
  readonly landing: Landing;
}

/** The fingers' middle moved to `x`, `y` by `dx`, `dy`, and their spread grew by `scale`. */
interface Drag {
  readonly type: 'drag';
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly scale: number;
}

type Emitted = { type: 'move'; move: MoveEvent } | Drag;

/** How far a finger may slip, in CSS pixels, before the touch becomes a pan. */
const SLIP = 10;

function moveOf({ landing, tapFlags }: TouchContext, isHold: boolean, at: number): Emitted {
  const type = isOpen(landing.shown) ? 'chord' : isHold === tapFlags ? 'reveal' : 'flag';
  return { type: 'move', move: { type, cell: landing.cell, at } };
}

const slid = (fingers: readonly Finger[], moved: Finger): Finger[] =>
  fingers.map((finger) => (finger.id === moved.id ? moved : finger));

function dragOf(before: readonly Finger[], after: readonly Finger[]): Drag {
  const [from, to] = [before, after].map(([a, b = a]) => ({
    x: (a.x + b.x) / 2,
    y: (a.y + b.y) / 2,
    spread: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
  }));
  const { x, y } = to;
  return { type: 'drag', x, y, dx: x - from.x, dy: y - from.y, scale: to.spread / from.spread };
}

/** Turns touches into moves and drags. Once a touch is a drag, it changes no cell. */
export const touchMachine = setup({
  types: {
    context: {} as TouchContext,
    input: {} as TouchOptions,
    events: {} as TouchInput,
    emitted: {} as Emitted,
  },
  delays: { hold: ({ context }) => context.holdMs },
  guards: {
    hasSlipped: ({ context: { landing }, event }) =>
      event.type === 'slide' && Math.hypot(event.x - landing.x, event.y - landing.y) > SLIP,
    noFingerLeft: ({ context }) => context.fingers.length === 0,
  },
  actions: {
    land: assign(({ event }) => {
      assertEvent(event, 'down');
      return { landing: event, fingers: [event] };
    }),
    addFinger: assign(({ context, event }) => {
      assertEvent(event, 'down');
      return { fingers: [...context.fingers, event] };
    }),
    liftFinger: assign(({ context, event }) => {
      assertEvent(event, 'up');
      return { fingers: context.fingers.filter(({ id }) => id !== event.id) };
    }),
    followFinger: assign(({ context, event }) => {
      assertEvent(event, 'slide');
      return { fingers: slid(context.fingers, event) };
    }),
    drag: emit(({ context, event }) => {
      assertEvent(event, 'slide');
      return dragOf(context.fingers, slid(context.fingers, event));
    }),
    tap: emit(({ context, event }) => {
      assertEvent(event, 'up');
      return moveOf(context, false, event.at);
    }),
    hold: emit(({ context, event }) =>
      moveOf(context, true, 'at' in event ? event.at : context.landing.at + context.holdMs),
    ),
  },
}).createMachine({
  id: 'touch',
  context: ({ input }) => ({
    ...input,
    fingers: [],
    landing: { id: 0, x: 0, y: 0, cell: NO_CELL, shown: 0, at: 0 },
  }),
  initial: 'idle',
  on: { cancel: '.idle' },
  states: {
    idle: { on: { down: { target: 'pressing', actions: 'land' } } },
    pressing: {
      after: { hold: { target: 'held', actions: 'hold' } },
      on: {
        up: { target: 'idle', actions: 'tap' },
        contextmenu: { target: 'held', actions: 'hold' },
        slide: { guard: 'hasSlipped', target: 'dragging', actions: ['drag', 'followFinger'] },
        down: { target: 'dragging', actions: 'addFinger' },
      },
    },
    held: {
      on: {
        up: 'idle',
        slide: { actions: 'followFinger' },
        down: { target: 'dragging', actions: 'addFinger' },
      },
    },
    dragging: {
      always: { guard: 'noFingerLeft', target: 'idle' },
      on: {
        slide: { actions: ['drag', 'followFinger'] },
        down: { actions: 'addFinger' },
        up: { actions: 'liftFinger' },
      },
    },
  },
});
