import { assign, setup } from 'xstate';
import { unprovided } from './helpers.ts';

export interface Message {
  readonly text: string;
  readonly url: string;
  readonly card?: File;
}

const WORD_MS = 4000;

/** One press: the system's sheet, else the clipboard, else the text to copy by hand. */
export const sharingMachine = setup({
  types: {
    context: {} as { message: Message },
    events: {} as { type: 'share' | 'copy'; message: Message } | { type: 'close' },
  },
  actors: {
    /** Rejects where there is no sheet. One that the player closes has done its job. */
    openSheet: unprovided<unknown, Message>('openSheet'),
    copy: unprovided<unknown, Message>('copy'),
  },
  delays: { word: WORD_MS },
  actions: { keepMessage: assign((_, { message }: { message: Message }) => ({ message })) },
}).createMachine({
  id: 'sharing',
  context: { message: { text: '', url: '' } },
  initial: 'ready',
  states: {
    ready: {
      initial: 'quiet',
      on: {
        share: {
          target: 'inSheet',
          actions: { type: 'keepMessage', params: ({ event }) => event },
        },
        copy: { target: 'copying', actions: { type: 'keepMessage', params: ({ event }) => event } },
      },
      states: {
        quiet: {},
        copied: { after: { word: 'quiet' } },
        byHand: { on: { close: 'quiet' } },
      },
    },
    inSheet: {
      invoke: {
        src: 'openSheet',
        input: ({ context }) => context.message,
        onDone: 'ready',
        onError: 'copying',
      },
    },
    copying: {
      invoke: {
        src: 'copy',
        input: ({ context }) => context.message,
        onDone: 'ready.copied',
        onError: 'ready.byHand',
      },
    },
  },
});
