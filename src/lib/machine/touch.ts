import { assign, emit, enqueueActions, setup } from 'xstate';
import { isOpen } from '#lib/core/cell.ts';
import { NO_CELL } from '#lib/core/grid.ts';
import type { MoveEvent } from './game-events.ts';
import { AT_REST, glided, isFlung, isMoving, motionAfter, type Motion } from './glide.ts';
import { payload } from './helpers.ts';

interface Finger {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

export interface TouchOptions {
  readonly holdMs: number;
  /** The dig/flag switch: a tap flags and a hold opens. */
  readonly tapFlags: boolean;
  /** Whether a pan goes on for a moment after the finger has lifted. */
  readonly glides?: boolean;
}

interface Landing extends Finger {
  readonly cell: number;
  readonly shown: number;
}

export type TouchInput =
  /** `joins`: another finger is already down, perhaps off the board. */
  | ({ type: 'down'; joins?: boolean } & Landing)
  | { type: 'downElsewhere' }
  | ({ type: 'slide' } & Finger)
  | { type: 'up'; id: number; at: number }
  /** Android's own verdict that this is a hold. */
  | { type: 'contextmenu'; at: number }
  /** The screen's next frame, while it glides. */
  | { type: 'frame'; at: number }
  | { type: 'cancel' };

interface TouchContext extends TouchOptions {
  readonly fingers: readonly Finger[];
  /** Where the first finger came down, which is where the touch acts. */
  readonly landing: Landing;
  /** The furthest that it has been from there, and when. A trembling finger gets no further. */
  readonly furthest: { readonly distance: number; readonly at: number };
  readonly motion: Motion;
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

/** The hold was the start of a pinch, so `cell` should show what it did before. */
type TakeBack = { type: 'takeBack' } & Pick<Landing, 'cell' | 'shown' | 'at'>;

type Emitted = { type: 'move'; move: MoveEvent } | Drag | TakeBack;

/** How far a finger may slip, in CSS pixels, before the touch becomes a pan. */
const SLIP = 10;
/** A finger that has gained this much ground within this time is still on its way: 4 px a second. */
const CREEP = 0.75;
const REST_MS = 200;

function moveOf({ landing, tapFlags }: TouchContext, isHold: boolean, at: number): Emitted {
  const type = isOpen(landing.shown) ? 'chord' : isHold === tapFlags ? 'reveal' : 'flag';
  return { type: 'move', move: { type, cell: landing.cell, at } };
}

const slipOf = ({ landing }: TouchContext, { x, y }: Finger): number =>
  Math.hypot(x - landing.x, y - landing.y);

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

/** When the wait for a hold runs out. */
const holdTime = ({ context: { landing, holdMs } }: { context: TouchContext }): { at: number } => ({
  at: landing.at + holdMs,
});

const follow = { type: 'followFinger', params: payload<Finger> } as const;
const drag = [
  { type: 'drag', params: payload<Finger> },
  { type: 'keepMotion', params: payload<Finger> },
  follow,
] as const;
const addFinger = {
  target: 'dragging',
  actions: { type: 'addFinger', params: payload<Finger> },
} as const;
const slip = {
  guard: { type: 'hasSlipped', params: payload<Finger> },
  target: 'dragging',
  actions: drag,
} as const;
const creep = {
  guard: { type: 'goesFurther', params: payload<Finger> },
  actions: { type: 'keepFurthest', params: payload<Finger> },
} as const;

/** Turns touches into moves and drags. Once a touch is a drag, it changes no cell. */
export const touchMachine = setup({
  types: {
    context: {} as TouchContext,
    input: {} as TouchOptions,
    events: {} as TouchInput,
    emitted: {} as Emitted,
  },
  delays: { hold: ({ context }) => context.holdMs, rest: REST_MS },
  guards: {
    isFirstFinger: ({ context }, { id }: { id: number }) => id === context.landing.id,
    joinsOther: (_, { joins = false }: { joins?: boolean }) => joins,
    hasSlipped: ({ context }, finger: Finger) => slipOf(context, finger) > SLIP,
    goesFurther: ({ context }, finger: Finger) =>
      slipOf(context, finger) >= context.furthest.distance + CREEP,
    hasLeftPlace: ({ context }, { id, x, y }: Finger) =>
      context.fingers.some((was) => was.id === id && Math.hypot(x - was.x, y - was.y) > SLIP),
    isCreeping: ({ context }, { at }: { at: number }) => at - context.furthest.at < REST_MS,
    flings: ({ context: { glides = false, fingers, motion } }, { at }: { at: number }) =>
      glides && fingers.length === 1 && isFlung(motion, at),
    isMoving: ({ context }) => isMoving(context.motion),
    noFingerLeft: ({ context }) => context.fingers.length === 0,
  },
  actions: {
    land: assign((_, landing: Landing) => ({
      landing,
      fingers: [landing],
      furthest: { distance: 0, at: -Infinity },
      motion: AT_REST,
    })),
    keepMotion: assign(({ context: { fingers, motion } }, finger: Finger) => ({
      motion: fingers.length === 1 ? motionAfter(motion, fingers[0], finger) : AT_REST,
    })),
    glide: enqueueActions(({ context, enqueue }, { at }: { at: number }) => {
      const { dx, dy, motion } = glided(context.motion, at);
      enqueue.assign({ motion });
      enqueue.emit({ type: 'drag', x: 0, y: 0, dx, dy, scale: 1 });
    }),
    keepFurthest: assign(({ context }, finger: Finger) => ({
      furthest: { distance: slipOf(context, finger), at: finger.at },
    })),
    addFinger: assign(({ context }, finger: Finger) => ({ fingers: [...context.fingers, finger] })),
    liftFinger: assign(({ context }, { id }: { id: number }) => ({
      fingers: context.fingers.filter((finger) => finger.id !== id),
    })),
    followFinger: assign(({ context }, finger: Finger) => ({
      fingers: slid(context.fingers, finger),
    })),
    drag: emit(({ context: { fingers } }, finger: Finger) =>
      dragOf(fingers, slid(fingers, finger)),
    ),
    takeBack: enqueueActions(({ context: { landing, tapFlags }, enqueue }, { at }: Finger) => {
      const { cell, shown } = landing;
      if (!tapFlags && !isOpen(shown)) enqueue.emit({ type: 'takeBack', cell, shown, at });
    }),
    tap: emit(({ context }, { at }: { at: number }) => moveOf(context, false, at)),
    hold: emit(({ context }, { at }: { at: number }) => moveOf(context, true, at)),
  },
}).createMachine({
  id: 'touch',
  context: ({ input: { holdMs, tapFlags, glides } }) => ({
    holdMs,
    tapFlags,
    glides,
    motion: AT_REST,
    fingers: [],
    landing: { id: 0, x: 0, y: 0, cell: NO_CELL, shown: 0, at: 0 },
    furthest: { distance: 0, at: -Infinity },
  }),
  initial: 'idle',
  on: { cancel: '.idle' },
  states: {
    idle: {
      on: {
        down: [
          {
            guard: { type: 'joinsOther', params: payload },
            target: 'dragging',
            actions: { type: 'land', params: payload },
          },
          { target: 'pressing', actions: { type: 'land', params: payload } },
        ],
      },
    },
    pressing: {
      after: {
        hold: [
          { guard: { type: 'isCreeping', params: holdTime }, target: 'creeping' },
          { target: 'held', actions: { type: 'hold', params: holdTime } },
        ],
      },
      on: {
        up: {
          guard: { type: 'isFirstFinger', params: payload },
          target: 'idle',
          actions: { type: 'tap', params: payload },
        },
        contextmenu: [
          { guard: { type: 'isCreeping', params: payload }, target: 'creeping' },
          { target: 'held', actions: { type: 'hold', params: payload } },
        ],
        slide: [slip, creep],
        downElsewhere: 'dragging',
        down: addFinger,
      },
    },
    creeping: {
      description: 'Down for long enough, but still moving: a hold only if it comes to rest.',
      after: {
        rest: {
          target: 'held',
          actions: {
            type: 'hold',
            params: ({ context }) => ({ at: context.furthest.at + REST_MS }),
          },
        },
      },
      on: {
        up: 'idle',
        slide: [slip, { ...creep, target: 'creeping', reenter: true }],
        downElsewhere: 'dragging',
        down: addFinger,
      },
    },
    held: {
      on: { up: 'idle', slide: { actions: follow }, down: { ...addFinger, target: 'joined' } },
    },
    joined: {
      description: 'A second finger after a hold: a slow pinch if they move, else the other thumb.',
      on: {
        slide: {
          guard: { type: 'hasLeftPlace', params: payload },
          target: 'dragging',
          actions: [{ type: 'takeBack', params: payload }, ...drag],
        },
        down: addFinger,
        up: { target: 'dragging', actions: { type: 'liftFinger', params: payload } },
      },
    },
    dragging: {
      always: { guard: 'noFingerLeft', target: 'idle' },
      on: {
        slide: { actions: drag },
        down: addFinger,
        up: [
          { guard: { type: 'flings', params: payload }, target: 'gliding' },
          { actions: { type: 'liftFinger', params: payload } },
        ],
      },
    },
    gliding: {
      description: 'A touch that stops the board makes no move.',
      on: {
        frame: [
          { guard: 'isMoving', actions: { type: 'glide', params: payload } },
          { target: 'idle' },
        ],
        down: { target: 'dragging', actions: { type: 'land', params: payload } },
      },
    },
  },
});
