// The pieces that `game.ts` names: shared transitions first, then the nested states.
// `payload` is this project's helper, which passes an event as params.
import { fairModeOf, type GameRecord, type Setup } from '#lib/record/record.ts';
import { dealRequestOf, type Game } from './game-context.ts';
import type { Beginning, GameNews, Input, MoveEvent, Restoring } from './game-events.ts';
import { game } from './game-setup.ts';
import { output, payload } from './helpers.ts';
import { heldMove, rulingRequestOf } from './ruling.ts';

interface Within {
  readonly context: Game;
}

const tell = (type: Exclude<GameNews['type'], 'moved'>): ReturnType<typeof game.emit> =>
  game.emit({ type });

export const newGame = [
  { type: 'setUp', params: payload<Beginning & { setup: Setup }> },
  tell('began'),
] as const;

export const restore = [
  { type: 'replayRecord', params: payload<Restoring> },
  { type: 'tellRestored', params: payload<{ record: GameRecord }> },
] as const;

export const wakeReferee = {
  type: 'wakeReferee',
  params: ({ context }: Within) => ({ isNeeded: fairModeOf(context.header) !== undefined }),
} as const;

const moveEvent = payload<MoveEvent>;
const play = [
  { type: 'tellMove', params: moveEvent },
  { type: 'makeMove', params: moveEvent },
] as const;

export const move = { guard: { type: 'isOnBoard', params: moveEvent }, actions: play } as const;

export const askForDeal = {
  guard: { type: 'startsNoGuess', params: moveEvent },
  actions: { type: 'keepFirstCell', params: moveEvent },
} as const;

/** A learner's first tap must not lose, so on a board of the course it opens the marked cell. */
function openingMove({
  context: { header, dealing },
  event,
}: Within & { event: MoveEvent }): MoveEvent {
  return header.origin.kind === 'course' ? { ...event, cell: dealing.start ?? event.cell } : event;
}

const playOpening = [
  { type: 'tellMove', params: openingMove },
  { type: 'makeMove', params: openingMove },
] as const;

export const firstReveal = {
  guard: { type: 'opensCell', params: openingMove },
  actions: [{ type: 'layMines', params: openingMove }, ...playOpening],
} as const;

/** On a flag it opens nothing, but counts as a click. */
export const wastedReveal = {
  guard: { type: 'isOnBoard', params: openingMove },
  actions: playOpening,
} as const;

export const firstFlag = {
  guard: { type: 'flagStartsClock', params: moveEvent },
  actions: play,
} as const;

const hold = { actions: { type: 'hold', params: payload<Input> } } as const;

export const judgedMove = [
  { guard: { type: 'needsRuling', params: moveEvent }, target: 'judging', ...hold },
  move,
] as const;

export const flagChord = {
  guard: { type: 'isFlagChord', params: moveEvent },
  actions: { type: 'sendFlags', params: moveEvent },
} as const;

const moment = payload<{ at: number }>;
const note = { type: 'note', params: payload<Exclude<Input, MoveEvent>> } as const;

export const help = { actions: [note, tell('helped')] } as const;
export const pause = [note, tell('paused')] as const;

export const undo = {
  guard: 'canUndo',
  actions: [{ type: 'undoMove', params: moment }, tell('undone')],
} as const;

export const timer = {
  id: 'timer',
  src: 'timer',
  input: ({ context }: Within) => ({ zeroAt: context.clock.zeroAt ?? 0 }),
} as const;

export const startClock = [{ type: 'startClock', params: moment }, tell('running')] as const;
export const tick = { actions: [{ type: 'readClock', params: moment }, tell('ticked')] } as const;

export const restored = game.createStateConfig({
  always: [{ guard: 'wasUnderWay', target: '#game.playing.paused' }, { target: 'ready' }],
});

/** The click that asked for a no-guess board opens its cell once the board is there. */
const askingReveal = ({ context, event }: Within & { event: { at: number } }): MoveEvent => ({
  type: 'reveal',
  cell: context.dealing.firstCell,
  at: event.at,
});

/** A no-guess board is searched for, which takes time and can come to nothing. */
export const dealingStates = {
  dealing: game.createStateConfig({
    tags: 'dealing',
    entry: { type: 'showProgress', params: { share: 0 } },
    invoke: { id: 'dealer', src: 'dealer', input: ({ context }) => dealRequestOf(context) },
    on: {
      dealt: [
        {
          guard: 'dealsAtOnce',
          target: '#game.playing',
          actions: { type: 'takeDeal', params: payload },
        },
        {
          target: '#game.playing',
          actions: [
            { type: 'takeDeal', params: payload },
            { type: 'tellMove', params: askingReveal },
            { type: 'makeMove', params: askingReveal },
          ],
        },
      ],
      'deal.progress': { actions: { type: 'showProgress', params: payload } },
      'deal.failed': 'failed',
      'deal.error': 'error',
      cancel: 'cancelled',
    },
  }),
  failed: game.createStateConfig({
    description: 'The dealer found no board.',
    on: { retry: { target: 'dealing', actions: { type: 'reseed', params: payload } } },
  }),
  error: { description: 'The dealer could not run.', on: { retry: 'dealing' } },
  cancelled: { on: { retry: 'dealing' } },
} as const;

const held = ({ context }: Within): MoveEvent => heldMove(context);

/** What a machine sends to itself is queued, so the later input still comes after the move. */
const playHeld = [
  'resendHeld',
  { type: 'tellMove', params: held },
  { type: 'makeMove', params: held },
  'forgetHeld',
] as const;

export const judging = game.createStateConfig({
  description: 'Under Forgiven and Strict, a move that may be a guess waits for a ruling.',
  tags: ['live', 'judging'],
  invoke: [
    timer,
    {
      id: 'referee',
      src: 'referee',
      input: ({ context }) => rulingRequestOf(context),
      onDone: { target: 'running', actions: [{ type: 'takeRuling', params: output }, ...playHeld] },
      onError: {
        target: 'running',
        actions: [{ type: 'takeRuling', params: { note: 'unjudged' } }, ...playHeld],
      },
    },
  ],
  on: { reveal: hold, flag: hold, chord: hold, pause: hold, hint: hold, odds: hold, tick },
});

export const paused = game.createStateConfig({
  tags: 'paused',
  entry: 'stopClock',
  on: { resume: { target: 'running', actions: tell('resumed') } },
});
