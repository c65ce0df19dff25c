import { assign, emit, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { outcomeOf } from '#lib/core/board.ts';
import { originAt } from '#lib/record/days.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { TraceRecorder } from '#lib/record/trace.ts';
import { recordOf, type Game } from './game-context.ts';
import { gameNews, type Heard } from './game-news.ts';
import type { GameActor } from './game.ts';
import { failure, payload, unprovided } from './helpers.ts';

/** One state of a game, to be written. */
export interface Draft {
  readonly game: Game;
  /** It grows in place: hundreds of pointer samples a second are no events of any machine. */
  readonly pointer: TraceRecorder;
  /** The record's `date`, which follows the moves and not the deal. */
  readonly date: number;
  /** Another game has taken its place on the board. */
  readonly isLeft: boolean;
}

export interface GameWrite {
  readonly record: GameRecord;
  /** `current` is the game to come back to; a `left` one is unfinished, but has been replaced. */
  readonly as: 'current' | 'left' | 'over';
}

interface SaverContext {
  readonly source: GameActor;
  readonly current: Draft;
  /** The latest state of each game that storage does not have yet, in the order of writing. */
  readonly unsaved: readonly Draft[];
  readonly writing: Draft | undefined;
  /** Writes that have failed in a row. */
  readonly failures: number;
}

type SaverEvent =
  | Heard<'began' | 'moved' | 'undone' | 'helped' | 'paused' | 'ticked'>
  | { type: 'flush' | 'journal' };

/** `holding` names the games that it may still write: the one on the board, and the unsaved. */
type SaverNews =
  { type: 'holding'; ids: string[] } | { type: 'failed'; error: unknown } | { type: 'saved' };

const SAVE_AFTER_MS = 250;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export const recordOfDraft = ({ game, date, pointer: { trace } }: Draft): GameRecord => ({
  ...recordOf(game),
  date,
  origin: originAt(game.header.origin, date + game.clock.time),
  ...(trace.length > 0 && { trace: [...trace] }),
});

const draftOf = (game: Game, trace?: readonly number[]): Draft => ({
  game,
  pointer: new TraceRecorder(trace),
  date: game.header.date,
  isLeft: false,
});

const idOf = ({ game }: Draft): string => game.header.id;
const isOver = ({ game }: Draft): boolean => outcomeOf(game.board, game.header.rules) !== null;

const withDraft = (drafts: readonly Draft[], draft: Draft): Draft[] => [
  ...drafts.filter((other) => idOf(other) !== idOf(draft)),
  draft,
];

const writeOf = (draft: Draft): GameWrite => ({
  record: recordOfDraft(draft),
  as: isOver(draft) ? 'over' : draft.isLeft ? 'left' : 'current',
});

const change = { actions: [{ type: 'follow', params: payload<{ game: Game }> }, 'queue'] } as const;

/**
 * Writes every game that has a move, one write at a time, so slow storage builds no queue of old
 * states. A game that cannot be written stays here, and is tried again for as long as the page lives.
 */
export const saverMachine = setup({
  types: {
    context: {} as SaverContext,
    input: {} as { game: GameActor },
    events: {} as SaverEvent,
    emitted: {} as SaverNews,
    tags: {} as 'busy',
  },
  actors: { gameNews, writeGame: unprovided<unknown, GameWrite>('writeGame') },
  delays: {
    pauseInPlay: SAVE_AFTER_MS,
    backOff: ({ context }) =>
      Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (context.failures - 1)),
  },
  guards: {
    hasUnsaved: ({ context }) => context.unsaved.length > 0,
    hasMore: ({ context }) => context.unsaved.some((draft) => draft !== context.writing),
  },
  actions: {
    follow: assign(({ context }, { game }: { game: Game }) => ({
      current: { ...context.current, game },
    })),
    dateGame: assign(({ context: { current } }) => ({
      current: { ...current, date: Math.max(0, Date.now() - current.game.clock.time) },
    })),
    queue: assign(({ context: { current, unsaved } }) => ({
      unsaved: current.game.board.moved ? withDraft(unsaved, current) : unsaved,
    })),
    // Written once more, so that it is no longer the game to come back to.
    queueAsLeft: assign(({ context: { current, unsaved } }) => ({
      unsaved:
        current.game.board.moved && !isOver(current)
          ? withDraft(unsaved, { ...current, isLeft: true })
          : unsaved,
    })),
    startDraft: assign((_, { game, trace }: Heard<'began'>) => ({
      current: draftOf(game, trace),
    })),
    takeNext: assign({ writing: ({ context }) => context.unsaved[0] }),
    // A newer state of the same game is another draft, and stays.
    dropWritten: assign(({ context: { unsaved, writing } }) => ({
      unsaved: unsaved.filter((draft) => draft !== writing),
      failures: 0,
    })),
    // To the back, so that one game too large for the space left does not hold up the others.
    putOff: assign(({ context: { unsaved, failures } }) => ({
      unsaved: [...unsaved.slice(1), unsaved[0]],
      failures: failures + 1,
    })),
    tellHolding: emit(({ context: { current, unsaved } }) => ({
      type: 'holding' as const,
      ids: [current, ...unsaved].map(idOf),
    })),
    tellSaved: emit({ type: 'saved' }),
    tellFailed: emit((_, { error }: { error: unknown }) => ({ type: 'failed' as const, error })),
    /** Provided: keeps records where a closing page cannot lose them. */
    writeJournal: (_, params: { records: readonly GameRecord[] }) => void params,
  },
}).createMachine({
  id: 'saver',
  context: ({ input: { game } }) => ({
    source: game,
    current: draftOf(game.getSnapshot().context),
    unsaved: [],
    writing: undefined,
    failures: 0,
  }),
  invoke: {
    id: 'gameNews',
    src: 'gameNews',
    input: ({ context }) => ({
      game: context.source,
      types: ['began', 'moved', 'undone', 'helped', 'paused', 'ticked'],
    }),
  },
  initial: 'clean',
  on: {
    'game.began': {
      actions: ['queueAsLeft', { type: 'startDraft', params: payload }, 'queue', 'tellHolding'],
    },
    'game.moved': { actions: [{ type: 'follow', params: payload }, 'dateGame', 'queue'] },
    'game.undone': change,
    'game.helped': change,
    'game.paused': change,
    'game.ticked': change,
    journal: {
      actions: {
        type: 'writeJournal',
        params: ({ context }) => ({ records: context.unsaved.map(recordOfDraft) }),
      },
    },
  },
  states: {
    clean: { always: { guard: 'hasUnsaved', target: 'waiting' } },
    waiting: { tags: 'busy', after: { pauseInPlay: 'writing' }, on: { flush: 'writing' } },
    writing: {
      tags: 'busy',
      entry: 'takeNext',
      invoke: {
        id: 'writeGame',
        src: 'writeGame',
        input: ({ context }) => writeOf(context.unsaved[0]),
        onDone: [
          {
            guard: 'hasMore',
            target: 'writing',
            reenter: true,
            actions: ['dropWritten', 'tellHolding'],
          },
          { target: 'clean', actions: ['dropWritten', 'tellHolding', 'tellSaved'] },
        ],
        onError: { target: 'failed', actions: ['putOff', { type: 'tellFailed', params: failure }] },
      },
    },
    failed: { after: { backOff: 'writing' }, on: { flush: 'writing' } },
  },
});

export type SaverSnapshot = SnapshotFrom<typeof saverMachine>;
export type SaverActor = ActorRefFrom<typeof saverMachine>;

/** The games that only this page has: the one on the board, and those still to be written. */
export function draftsOf(saver: SaverActor): Draft[] {
  const { current, unsaved } = saver.getSnapshot().context;
  return withDraft(unsaved, current);
}
