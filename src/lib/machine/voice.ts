import { and, assign, setup } from 'xstate';
import { payload } from './helpers.ts';

/** Time for the focus to move and be spoken first, and for a quick run of moves to end. */
export const GATHER_MS = 80;
/** A busy screen reader may come for a line's words this long after it was added. */
export const LINGER_MS = 3000;

interface Remark {
  readonly text: string;
  /** It gives way to the next of its kind, if that comes before it is said. */
  readonly isPassing: boolean;
}

export interface Line {
  readonly id: number;
  readonly text: string;
}

interface VoiceContext {
  readonly waiting: readonly Remark[];
  /** What the live region holds, oldest first. */
  readonly lines: readonly Line[];
  readonly count: number;
  readonly holds: number;
}

type VoiceEvent = ({ type: 'say' } & Remark) | { type: 'hold' | 'release' | 'clear' };

const keep = { type: 'keep', params: payload<Remark> } as const;

/** Everything that the page says goes through one queue, so that it is heard once and in order. */
export const voiceMachine = setup({
  types: { context: {} as VoiceContext, events: {} as VoiceEvent },
  guards: {
    hasWaiting: ({ context }) => context.waiting.length > 0,
    isFree: ({ context }) => context.holds === 0,
  },
  actions: {
    keep: assign(({ context }, { text, isPassing }: Remark) => ({
      waiting: [
        ...context.waiting.filter((earlier) => !(isPassing && earlier.isPassing)),
        { text, isPassing },
      ],
    })),
    speak: assign(({ context: { waiting, lines, count } }) => {
      const words = waiting.map(({ text }) => text).join(' ');
      // Orca drops a line that equals the one before, so every other line gains a space.
      const text = count % 2 ? `${words}\u00a0` : words;
      return { waiting: [], lines: [...lines.slice(-3), { id: count, text }], count: count + 1 };
    }),
    keepLastLine: assign({ lines: ({ context }) => context.lines.slice(-1) }),
    clear: assign({ lines: [] }),
    hold: assign({ holds: ({ context }) => context.holds + 1 }),
    release: assign({ holds: ({ context }) => context.holds - 1 }),
  },
}).createMachine({
  id: 'voice',
  context: { waiting: [], lines: [], count: 0, holds: 0 },
  initial: 'quiet',
  on: {
    say: { target: '.gathering', actions: keep },
    hold: { target: '.held', actions: 'hold' },
    clear: { actions: 'clear' },
  },
  states: {
    quiet: { entry: 'keepLastLine' },
    gathering: { after: { [GATHER_MS]: { target: 'speaking', actions: 'speak' } } },
    speaking: { after: { [LINGER_MS]: 'quiet' } },
    held: {
      description:
        'The focus is on its way, or a dialog hides lines that its closing would repeat.',
      entry: 'clear',
      always: [
        { guard: and(['isFree', 'hasWaiting']), target: 'gathering' },
        { guard: 'isFree', target: 'quiet' },
      ],
      on: {
        say: { actions: keep },
        release: { actions: 'release' },
      },
    },
  },
});
