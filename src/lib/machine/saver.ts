import { assign, emit, raise, setup, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { outcomeOf } from '#lib/core/board.ts';
import { originAt } from '#lib/record/days.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { TraceRecorder } from '#lib/record/trace.ts';
import type { TrainingEntry } from '#lib/training/log.ts';
import { recordOf, type Game } from './game-context.ts';
import { gameNews, type Heard } from './game-news.ts';
import type { GameActor } from './game.ts';
import { failure, payload, unprovided } from './helpers.ts';

/** One state of a game, to be written. */
export interface GameCopy {
  readonly game: Game;
  /** It grows in place: hundreds of pointer samples a second are no events of any machine. */
  readonly pointer: TraceRecorder;
  /** The record's `date`, which follows the moves and not the deal. */
  readonly date: number;
  /** Another game has taken its place on the board. */
  readonly isLeft: boolean;
}

type Unsaved = GameCopy | { readonly training: readonly TrainingEntry[] };

export interface GameWrite {
  readonly record: GameRecord;
  /** `current` is the game to come back to; a `left` one is unfinished, but has been replaced. */
  readonly as: 'current' | 'left' | 'over';
}

export type Write = GameWrite | { readonly training: readonly TrainingEntry[] };

interface SaverContext {
  readonly source: GameActor;
  readonly current: GameCopy;
  /** What storage does not have yet, in the order of writing. Of a game, only its latest state. */
  readonly unsaved: readonly Unsaved[];
  readonly writing: Unsaved | undefined;
  /** `unsaved`, as the journal last got it. */
  readonly journalled: readonly Unsaved[];
  /** Writes that have failed in a row. */
  readonly failures: number;
}

type SaverEvent =
  | Heard<'began' | 'moved' | 'undone' | 'helped' | 'paused' | 'ticked'>
  | { type: 'training'; training: readonly TrainingEntry[] }
  | { type: 'flush' | 'journal' };

/** `holding` names the games that it may still write: the one on the board, and the unsaved. */
type SaverNews =
  { type: 'holding'; ids: string[] } | { type: 'failed'; error: unknown } | { type: 'saved' };

const SAVE_AFTER_MS = 250;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export const toRecord = ({ game, date, pointer: { trace } }: GameCopy): GameRecord => ({
  ...recordOf(game),
  date,
  origin: originAt(game.header.origin, date + game.clock.time),
  ...(trace.length > 0 && { trace: [...trace] }),
});

const freshCopy = (game: Game, trace?: readonly number[]): GameCopy => ({
  game,
  pointer: new TraceRecorder(trace),
  date: game.header.date,
  isLeft: false,
});

const idOf = ({ game }: GameCopy): string => game.header.id;
const isOver = ({ game }: GameCopy): boolean => outcomeOf(game.board, game.header.rules) !== null;

const isGame = (item: Unsaved): item is GameCopy => 'game' in item;

const withCopy = (queue: readonly Unsaved[], copy: GameCopy): Unsaved[] => [
  ...queue.filter((other) => !isGame(other) || idOf(other) !== idOf(copy)),
  copy,
];

function writeOf(item: Unsaved): Write {
  if (!isGame(item)) return item;
  return { record: toRecord(item), as: isOver(item) ? 'over' : item.isLeft ? 'left' : 'current' };
}

interface Journal {
  readonly records: readonly GameRecord[];
  readonly training: readonly TrainingEntry[];
}

const journalOf = (items: readonly Unsaved[]): Journal => ({
  records: items.filter(isGame).map(toRecord),
  training: items.flatMap((item) => (isGame(item) ? [] : item.training)),
});

const notJournalled = ({ unsaved, journalled }: SaverContext): Unsaved[] =>
  unsaved.filter((item) => !journalled.includes(item));

const change = { actions: [{ type: 'follow', params: payload<{ game: Game }> }, 'queue'] } as const;

/**
 * Writes training and every game that has a move, one write at a time, so slow storage builds no queue of old
 * states. What cannot be written goes to the journal, and is tried again for as long as the page lives.
 */
export const saverMachine = setup({
  types: {
    context: {} as SaverContext,
    input: {} as { game: GameActor },
    events: {} as SaverEvent,
    emitted: {} as SaverNews,
    tags: {} as 'busy',
  },
  actors: { gameNews, write: unprovided<unknown, Write>('write') },
  delays: {
    pauseInPlay: SAVE_AFTER_MS,
    backOff: ({ context }) =>
      Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (context.failures - 1)),
  },
  guards: {
    hasUnsaved: ({ context }) => context.unsaved.length > 0,
    isJournalBehind: ({ context }) => notJournalled(context).length > 0,
    hasMore: ({ context }) => context.unsaved.some((copy) => copy !== context.writing),
  },
  actions: {
    follow: assign(({ context }, { game }: { game: Game }) => ({
      current: { ...context.current, game },
    })),
    dateGame: assign(({ context: { current } }) => ({
      current: { ...current, date: Math.max(0, Date.now() - current.game.clock.time) },
    })),
    queue: assign(({ context: { current, unsaved } }) => ({
      unsaved: current.game.board.moved ? withCopy(unsaved, current) : unsaved,
    })),
    // Written once more, so that it is no longer the game to come back to.
    queueAsLeft: assign(({ context: { current, unsaved } }) => ({
      unsaved:
        current.game.board.moved && !isOver(current)
          ? withCopy(unsaved, { ...current, isLeft: true })
          : unsaved,
    })),
    startCopy: assign((_, { game, trace }: Heard<'began'>) => ({
      current: freshCopy(game, trace),
    })),
    queueTraining: assign(({ context }, { training }: { training: readonly TrainingEntry[] }) => ({
      unsaved: [...context.unsaved, { training }],
    })),
    takeNext: assign({ writing: ({ context }) => context.unsaved[0] }),
    // A newer state of the same game is another copy, and stays.
    dropWritten: assign(({ context: { unsaved, writing } }) => ({
      unsaved: unsaved.filter((copy) => copy !== writing),
      failures: 0,
    })),
    // To the back, so that one game too large for the space left does not hold up the others.
    putOff: assign(({ context: { unsaved, failures } }) => ({
      unsaved: [...unsaved.slice(1), unsaved[0]],
      failures: failures + 1,
    })),
    noteJournalled: assign({ journalled: ({ context }) => context.unsaved }),
    tellHolding: emit(({ context: { current, unsaved } }) => ({
      type: 'holding' as const,
      ids: [current, ...unsaved.filter(isGame)].map(idOf),
    })),
    tellSaved: emit({ type: 'saved' }),
    tellFailed: emit((_, { error }: { error: unknown }) => ({ type: 'failed' as const, error })),
    /** Provided: keeps games and training where a closing page cannot lose them. */
    writeJournal: (_, params: Journal) => void params,
  },
}).createMachine({
  id: 'saver',
  context: ({ input: { game } }) => ({
    source: game,
    current: freshCopy(game.getSnapshot().context),
    unsaved: [],
    journalled: [],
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
      actions: ['queueAsLeft', { type: 'startCopy', params: payload }, 'queue', 'tellHolding'],
    },
    'game.moved': { actions: [{ type: 'follow', params: payload }, 'dateGame', 'queue'] },
    'game.undone': change,
    'game.helped': change,
    'game.paused': change,
    'game.ticked': change,
    training: { actions: [{ type: 'queueTraining', params: payload }, raise({ type: 'flush' })] },
    journal: {
      actions: {
        type: 'writeJournal',
        params: ({ context }) => journalOf(context.unsaved),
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
        id: 'write',
        src: 'write',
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
    failed: {
      after: { backOff: 'writing' },
      on: { flush: 'writing' },
      initial: 'journalled',
      states: {
        journalled: {
          entry: [
            { type: 'writeJournal', params: ({ context }) => journalOf(notJournalled(context)) },
            'noteJournalled',
          ],
          always: { guard: 'isJournalBehind', target: 'behind' },
        },
        behind: { after: { pauseInPlay: 'journalled' } },
      },
    },
  },
});

export type SaverSnapshot = SnapshotFrom<typeof saverMachine>;
export type SaverActor = ActorRefFrom<typeof saverMachine>;

/** The games that only this page has: the one on the board, and those still to be written. */
export function heldGames(saver: SaverActor): GameCopy[] {
  const { current, unsaved } = saver.getSnapshot().context;
  return withCopy(unsaved, current).filter(isGame);
}

export const unsavedGames = (saver: SaverActor): GameRecord[] =>
  saver.getSnapshot().context.unsaved.filter(isGame).map(toRecord);

export const unsavedTraining = (saver: SaverActor): TrainingEntry[] =>
  saver.getSnapshot().context.unsaved.flatMap((item) => (isGame(item) ? [] : item.training));
