import { assign, setup } from 'xstate';
import { output, payload, unprovided } from './helpers.ts';

export interface Work {
  readonly question: unknown;
  readonly onProgress: (share: number) => void;
}

interface RequestContext {
  readonly question: unknown;
  readonly answer: unknown;
  readonly progress: number;
}

type RequestEvent =
  | { type: 'ask'; question: unknown }
  | { type: 'progress'; share: number }
  | { type: 'clear' | 'retry' };

/** One question at a time to the worker. A new question cancels the last, whose answer is dropped. */
export const requestMachine = setup({
  types: { context: {} as RequestContext, events: {} as RequestEvent },
  actors: { work: unprovided<unknown, Work>('work') },
  actions: {
    keepQuestion: assign((_, { question }: { question: unknown }) => ({ question })),
    keepAnswer: assign((_, answer: unknown) => ({ answer })),
    dropAnswer: assign({ answer: undefined }),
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
    done: { exit: 'dropAnswer' },
    failed: { on: { retry: 'working' } },
  },
});
