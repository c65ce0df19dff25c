import { assign, enqueueActions, fromCallback, setup, type EventObject } from 'xstate';
import type { Language } from '#lib/formats/settings.ts';
import { failure, payload, unprovided } from './helpers.ts';

/** What became of one file. */
export interface Intake {
  readonly text: (language: Language) => string;
  readonly isRefused?: boolean;
  /** It is a game that the history now has. */
  readonly isInHistory?: boolean;
  /** The name in that game, which the player may claim. */
  readonly player?: string;
  /** Shows what the file held. */
  readonly open?: () => Promise<void>;
}

export interface Receipt extends Intake {
  readonly name: string;
}

/** A file, or an entry of an archive. */
export interface InboxEntry {
  readonly name: string;
}

/** What was dropped, picked or pasted at one time. */
export interface Batch {
  readonly files: readonly File[];
  readonly isText: boolean;
}

export interface Job {
  readonly entry: InboxEntry;
  /** Its receipt's place in the list, as a later file may be done first. */
  readonly place: number;
}

export type TakerEvent =
  | { type: 'taken'; place: number; receipt: Receipt }
  | { type: 'unpacked'; place: number; entries: readonly InboxEntry[] }
  | { type: 'restoring'; share: number };

export interface InboxContext {
  /** The first is being taken. The rest wait, so that a second drop does not mix with it. */
  readonly batches: readonly Batch[];
  readonly entries: readonly InboxEntry[];
  /** It fills in place: a copy for each of thousands of files would take quadratic time. */
  readonly done: Receipt[];
  readonly started: number;
  readonly running: number;
  readonly total: number;
  /** How much of a backup has been restored, while one is. */
  readonly share: number | undefined;
  /** What pages show of `done`. */
  readonly receipts: readonly Receipt[];
  /** The page that shows the receipts, if one does. */
  readonly desk: string | undefined;
}

type InboxEvent = TakerEvent | ({ type: 'receive' } & Batch) | { type: 'dismiss' };

type InboxNews =
  | { type: 'began' | 'ended' }
  | { type: 'refused'; receipt: Receipt; isText: boolean }
  | { type: 'failed'; error: unknown };

/** As many as there are workers kept warm. */
const FILES_AT_ONCE = 2;
const REDRAW_MS = 200;

const freshBatch = (files: readonly InboxEntry[]): Omit<InboxContext, 'batches' | 'desk'> => ({
  entries: [...files],
  done: [],
  started: 0,
  running: 0,
  total: files.length,
  share: undefined,
  receipts: [],
});

const takerId = (place: number): string => `file${place}`;

/** Takes in files a few at a time, and keeps a receipt for each. A single file is opened at once. */
export const inboxMachine = setup({
  types: {
    context: {} as InboxContext,
    events: {} as InboxEvent,
    emitted: {} as InboxNews,
    tags: {} as 'busy',
  },
  actors: {
    /** Provided: answers with `taken` or `unpacked`. */
    taker: fromCallback<EventObject, Job>(() => undefined),
    /** Goes to the page where the receipts of these files belong, and names it. */
    goToDesk: unprovided<string, readonly File[]>('goToDesk'),
    open: unprovided<unknown, Receipt>('open'),
  },
  delays: { redraw: REDRAW_MS },
  guards: {
    hasBatch: ({ context }) => context.batches.length > 0,
    hasDesk: ({ context }) => context.desk !== undefined,
    needsDesk: ({ context: { total, share } }) => total > 1 || share !== undefined,
    isAllTaken: ({ context: { running, started, entries } }) =>
      running === 0 && started === entries.length,
    opensAtOnce: ({ context: { total, receipts, desk } }) =>
      total === 1 &&
      receipts[0].open !== undefined &&
      !(receipts[0].isInHistory && desk === '/history'),
  },
  actions: {
    queue: assign(({ context }, { files, isText }: Batch) => ({
      batches: [...context.batches, { files, isText }],
    })),
    begin: enqueueActions(({ context, enqueue }) => {
      enqueue.assign(freshBatch(context.batches[0].files));
      enqueue.emit({ type: 'began' });
    }),
    /** Provided: notes the page that is showing, if it has room for receipts. */
    findDesk: assign({ desk: undefined }),
    keepDesk: assign((_, { desk }: { desk: string | undefined }) => ({ desk })),
    startMore: enqueueActions(({ context: { entries, started, running }, enqueue }) => {
      const next = entries.slice(started, started + FILES_AT_ONCE - running);
      for (const [index, entry] of next.entries()) {
        const place = started + index;
        enqueue.spawnChild('taker', { id: takerId(place), input: { entry, place } });
      }
      enqueue.assign({ started: started + next.length, running: running + next.length });
    }),
    endTaker: enqueueActions(({ context, enqueue }, { place }: { place: number }) => {
      enqueue.stopChild(takerId(place));
      enqueue.assign({ running: context.running - 1, share: undefined });
    }),
    keepReceipt: ({ context }, { place, receipt }: { place: number; receipt: Receipt }) => {
      context.done[place] = receipt;
    },
    keepEntries: assign(({ context }, { entries }: { entries: readonly InboxEntry[] }) => ({
      entries: context.entries
        .slice(0, context.started)
        .concat(entries, context.entries.slice(context.started)),
      total: context.total + entries.length - 1,
    })),
    keepShare: assign((_, { share }: { share: number }) => ({ share })),
    showReceipts: assign(({ context }) => ({ receipts: context.done.filter(Boolean) })),
    finish: enqueueActions(({ context: { batches, receipts, total, desk }, enqueue }) => {
      const [{ isText }, ...waiting] = batches;
      enqueue.assign({ batches: waiting, entries: [] });
      enqueue.emit({ type: 'ended' });
      if (total === 1 && !desk && !receipts[0].open)
        enqueue.emit({ type: 'refused', receipt: receipts[0], isText });
    }),
    tellFailed: enqueueActions(({ enqueue }, { error }: { error: unknown }) =>
      enqueue.emit({ type: 'failed', error }),
    ),
  },
}).createMachine({
  id: 'inbox',
  context: () => ({ ...freshBatch([]), batches: [], desk: undefined }),
  initial: 'idle',
  on: {
    receive: { actions: { type: 'queue', params: payload } },
    dismiss: { actions: { type: 'keepDesk', params: { desk: undefined } } },
  },
  states: {
    idle: { always: { guard: 'hasBatch', target: 'taking' } },
    taking: {
      type: 'parallel',
      tags: 'busy',
      entry: ['begin', 'findDesk', 'startMore'],
      onDone: 'taken',
      states: {
        files: {
          initial: 'reading',
          states: {
            reading: {
              always: { guard: 'isAllTaken', target: 'done' },
              on: {
                taken: {
                  actions: [
                    { type: 'keepReceipt', params: payload },
                    { type: 'endTaker', params: payload },
                    'startMore',
                  ],
                },
                unpacked: {
                  actions: [
                    { type: 'keepEntries', params: payload },
                    { type: 'endTaker', params: payload },
                    'startMore',
                  ],
                },
                restoring: { actions: { type: 'keepShare', params: payload } },
              },
            },
            done: { type: 'final' },
          },
        },
        page: {
          initial: 'staying',
          states: {
            staying: {
              always: [
                { guard: 'hasDesk', target: 'showing' },
                { guard: 'needsDesk', target: 'leading' },
                { guard: 'isAllTaken', target: 'done' },
              ],
            },
            leading: {
              invoke: {
                id: 'goToDesk',
                src: 'goToDesk',
                input: ({ context }) => context.batches[0].files,
                onDone: {
                  target: 'showing',
                  actions: { type: 'keepDesk', params: ({ event }) => ({ desk: event.output }) },
                },
                onError: { target: 'showing', actions: { type: 'tellFailed', params: failure } },
              },
            },
            showing: {
              description: 'The list is redrawn a few times a second, however fast files come.',
              entry: 'showReceipts',
              after: { redraw: { target: 'showing', reenter: true } },
              always: { guard: 'isAllTaken', target: 'done' },
            },
            done: { type: 'final' },
          },
        },
      },
    },
    taken: {
      entry: ['showReceipts', 'finish'],
      always: [{ guard: 'opensAtOnce', target: 'opening' }, { target: 'idle' }],
    },
    opening: {
      invoke: {
        id: 'open',
        src: 'open',
        input: ({ context }) => context.receipts[0],
        onDone: { target: 'idle', actions: { type: 'keepDesk', params: { desk: undefined } } },
        onError: { target: 'idle', actions: { type: 'tellFailed', params: failure } },
      },
    },
  },
});
