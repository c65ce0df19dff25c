import { assign, setup } from 'xstate';
import { output, payload, unprovided } from './helpers.ts';

export interface Work {
  readonly question: unknown;
  readonly onProgress: (share: number) => void;
}

interface RequestContext {
  readonly question: unknown;
  /** The latest to come. It answers `question` only in `done`. */
  readonly answer: unknown;
  readonly progress: number;
}

type RequestEvent =
  | { type: 'ask'; question: unknown }
  | { type: 'progress'; share: number }
  | { type: 'clear' | 'retry' };

/** One piece of slow work at a time. A new question cancels the one under way. */
export const requestMachine = setup({
  types: { context: {} as RequestContext, events: {} as RequestEvent },
  actors: { work: unprovided<unknown, Work>('work') },
  actions: {
    keepQuestion: assign((_, { question }: { question: unknown }) => ({ question })),
    keepAnswer: assign((_, answer: unknown) => ({ answer })),
    showProgress: assign((_, { share }: { share: number }) => ({ progress: share })),
  },
}).createMachine({
  id: 'request',
  context: { question: undefined, answer: undefined, progress: 0 },
  initial: 'idle',
  on: {
    ask: { target: '.working', actions: { type: 'keepQuestion', params: payload } },
    clear: '.idle',
  },
  states: {
    idle: {},
    working: {
      entry: { type: 'showProgress', params: { share: 0 } },
      invoke: {
        src: 'work',
        input: ({ context: { question }, self }) => ({
          question,
          onProgress: (share: number) => self.send({ type: 'progress', share }),
        }),
        onDone: { target: 'done', actions: { type: 'keepAnswer', params: output } },
        onError: 'failed',
      },
      on: { progress: { actions: { type: 'showProgress', params: payload } } },
    },
    done: {},
    failed: { on: { retry: 'working' } },
  },
});
