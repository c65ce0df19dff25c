import { assign, sendTo, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { Hint } from '#lib/coach/hint.ts';
import type { Stage } from '#lib/coach/marks.ts';
import type { View } from '#lib/coach/view.ts';
import { playersView } from './game-context.ts';
import { gameNews, type Heard } from './game-news.ts';
import type { GameActor } from './game.ts';
import { output, payload, unprovided } from './helpers.ts';

interface HintContext {
  readonly game: GameActor;
  readonly hint: Hint | undefined;
  /** Since the last move. Presses that come while it is thinking count too. */
  readonly presses: number;
}

type HintEvent =
  { type: 'ask'; at: number } | { type: 'close' } | Heard<'began' | 'moved' | 'undone'>;

const firstAsk = {
  guard: 'gameIsLive',
  target: 'thinking',
  actions: ['countPress', { type: 'markAssisted', params: payload<{ at: number }> }],
} as const;
const askAgain = { guard: 'gameIsLive', actions: 'countPress' } as const;

/** One hint, told in three stages, for the page and the console alike. A move starts it afresh. */
export const hintMachine = setup({
  types: {
    context: {} as HintContext,
    input: {} as { game: GameActor },
    events: {} as HintEvent,
  },
  actors: { gameNews, findHint: unprovided<Hint, View>('findHint') },
  guards: {
    gameIsLive: ({ context }) => context.game.getSnapshot().hasTag('live'),
    askedWhere: ({ context }) => context.presses >= 2,
    askedWhy: ({ context }) => context.presses >= 3,
  },
  actions: {
    countPress: assign({ presses: ({ context }) => context.presses + 1 }),
    keepHint: assign((_, hint: Hint) => ({ hint })),
    forget: assign({ hint: undefined, presses: 0 }),
    markAssisted: sendTo(
      ({ context }) => context.game,
      (_, { at }: { at: number }) => ({ type: 'hint', at }),
    ),
  },
}).createMachine({
  id: 'hint',
  context: ({ input: { game } }) => ({ game, hint: undefined, presses: 0 }),
  invoke: {
    id: 'gameNews',
    src: 'gameNews',
    input: ({ context }) => ({ game: context.game, types: ['began', 'moved', 'undone'] }),
  },
  initial: 'closed',
  on: {
    'game.began': { target: '.closed', actions: 'forget' },
    close: { target: '.closed', actions: 'forget' },
    'game.*': { target: '.off', actions: 'forget' },
  },
  states: {
    closed: {
      description: 'The coach has no place on the screen.',
      on: { ask: firstAsk, 'game.*': {} },
    },
    off: {
      description: 'The coach keeps its place, so that a move never shifts the board.',
      on: { ask: firstAsk },
    },
    thinking: {
      invoke: {
        id: 'findHint',
        src: 'findHint',
        input: ({ context }) => playersView(context.game.getSnapshot().context),
        onDone: { target: 'whether', actions: { type: 'keepHint', params: output } },
        onError: 'failed',
      },
      on: { ask: askAgain },
    },
    whether: { always: { guard: 'askedWhere', target: 'where' }, on: { ask: askAgain } },
    where: { always: { guard: 'askedWhy', target: 'why' }, on: { ask: askAgain } },
    why: { on: { ask: askAgain } },
    failed: { on: { ask: { guard: 'gameIsLive', target: 'thinking' } } },
  },
});

export type HintActor = ActorRefFrom<typeof hintMachine>;
export type HintSnapshot = SnapshotFrom<typeof hintMachine>;

const STAGES: Partial<Record<HintSnapshot['value'], Stage>> = { whether: 1, where: 2, why: 3 };

/** Each press after the third turns to the reason's next step. */
export const stepOf = ({ context }: HintSnapshot): number => Math.max(0, context.presses - 3);

export interface ToldHint {
  readonly hint: Hint;
  readonly stage: Stage;
}

/** The hint and how much of it is told, once there is one. */
export function toldHint({ value, context }: HintSnapshot): ToldHint | undefined {
  const [{ hint }, stage] = [context, STAGES[value]];
  return hint && stage && { hint, stage };
}
