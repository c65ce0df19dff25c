import { assign, setup } from 'xstate';
import { payload } from './helpers.ts';

/** A button, finger or key going down. Presses of one key have one `key`, and no distance. */
export interface Press {
  /** What it hit. Two presses hit the same thing when both fields are the same. */
  readonly target: unknown;
  readonly part: string;
  readonly key: string;
  readonly x: number;
  readonly y: number;
  /** How far from the press before it this one may land and still be its second half. */
  readonly reach: number;
  readonly closesMenu: boolean;
  readonly at: number;
}

interface AimContext {
  /** The latest press that was meant. Its `at` is the latest release of any. */
  readonly last: Press | undefined;
}

type AimEvent =
  ({ type: 'press' } & Press) | { type: 'release'; at: number } | { type: 'reset' | 'forget' };

/** The usual double-click time of desktop systems. */
export const DOUBLE_PRESS_MS = 500;

const release = {
  target: 'up',
  actions: { type: 'keepTime', params: payload<{ at: number }> },
} as const;

/**
 * Decides whether a press is meant for what it hit. It is not when it closes a menu, or when it is
 * the second half of a double press whose first half hit something else. It goes by the events' own
 * timestamps and not by delays, so a busy page judges as an idle one does.
 */
export const aimMachine = setup({
  types: { context: {} as AimContext, events: {} as AimEvent, tags: {} as 'down' },
  guards: {
    closesMenu: (_, { closesMenu }: Press) => closesMenu,
    isSecondHalfOfOther: ({ context: { last } }, press: Press) =>
      last !== undefined &&
      press.key === last.key &&
      press.at - last.at < DOUBLE_PRESS_MS &&
      Math.hypot(press.x - last.x, press.y - last.y) <= press.reach &&
      (press.target !== last.target || press.part !== last.part),
  },
  actions: {
    keepPress: assign((_, press: Press) => ({ last: press })),
    forgetPress: assign({ last: undefined }),
    keepTime: assign(({ context: { last } }, { at }: { at: number }) => ({
      last: last && { ...last, at },
    })),
  },
}).createMachine({
  id: 'aim',
  context: { last: undefined },
  initial: 'meant',
  on: {
    press: [
      {
        guard: { type: 'closesMenu', params: payload },
        target: '.stray.down',
        actions: { type: 'keepPress', params: payload },
      },
      {
        guard: { type: 'isSecondHalfOfOther', params: payload },
        target: '.stray.down',
        actions: { type: 'keepTime', params: payload },
      },
      { target: '.meant.down', actions: { type: 'keepPress', params: payload } },
    ],
    release: { actions: release.actions },
    reset: '.meant.up',
    forget: { actions: 'forgetPress' },
  },
  states: {
    meant: { initial: 'up', states: { down: { tags: 'down', on: { release } }, up: {} } },
    stray: { initial: 'up', states: { down: { tags: 'down', on: { release } }, up: {} } },
  },
});
