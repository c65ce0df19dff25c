// The app machine's vocabulary: its events, actors, guards and actions. `app.ts` is the chart.
import {
  assign,
  emit,
  enqueueActions,
  fromCallback,
  sendTo,
  setup,
  type AnyActorRef,
  type EventObject,
} from 'xstate';
import { Refusal } from '#lib/core/problem.ts';
import { startsWithOpening, takesFairModes } from '#lib/core/rules.ts';
import { mostMines } from '#lib/core/spec.ts';
import { isChallengeLink } from '#lib/formats/play-link.ts';
import type { Settings } from '#lib/formats/settings.ts';
import type { GameRecord, Setup } from '#lib/record/record.ts';
import {
  bestsReachGame,
  endsInRestart,
  isUnderWay,
  reachesGame,
  type AppContext,
  type GameChoice,
  type GameRequest,
  type LinkRequest,
  type Resuming,
} from './app-context.ts';
import type { Game } from './game-context.ts';
import { beginNow } from './game-events.ts';
import { gameNews, type Heard } from './game-news.ts';
import { gameMachine, type GameActor } from './game.ts';
import { hintMachine, type HintActor } from './hint.ts';
import { partsMachine } from './parts.ts';
import { saverMachine, type SaverActor } from './saver.ts';
import { unprovided } from './helpers.ts';

export type AppEvent =
  | { type: 'navigate'; link: string | null }
  | { type: 'visibility'; isVisible: boolean }
  | { type: 'dialog'; isOpen: boolean }
  | { type: 'pagehide' | 'pageshow' }
  | { type: 'settings'; settings: Settings }
  | { type: 'bests'; bests: readonly string[] }
  /** Another game like this one; a given one; a record that is not stored; a stored one. */
  | { type: 'new'; changes: Partial<GameChoice> }
  | { type: 'begin'; setup: Setup }
  | { type: 'restore'; record: GameRecord }
  | { type: 'continue'; id: string }
  /** Names the game to lead back to, or none with ''. */
  | { type: 'left'; id: string }
  | { type: 'retry' | 'skip' | 'resume.queued' | 'resume.claimed' }
  | { type: 'saver.holding'; ids: readonly string[] }
  | Heard<'began' | 'moved' | 'running' | 'paused'>;

type AppNews =
  | { type: 'chosen'; choice: GameChoice }
  | { type: 'minesCut'; from: number; to: number }
  | { type: 'fairModeDropped' }
  | { type: 'trouble'; error: unknown; source?: 'link' };

/** A resume that is done sooner shows nothing, so that nothing flickers. */
const QUIET_MS = 800;
/** Storage that has found no earlier try by then must not keep a challenge from opening. */
const SEARCH_MS = 3000;

interface Within {
  readonly self: Pick<AnyActorRef, 'system'>;
}

export const gameActorOf = ({ self }: Within): GameActor => self.system.get('game');
export const saverOf = ({ self }: Within): SaverActor => self.system.get('saver');
export const hintActorOf = ({ self }: Within): HintActor => self.system.get('hint');

const saverNews = fromCallback<EventObject, SaverActor>(
  ({ input, sendBack }) =>
    input.on('holding', ({ ids }) => sendBack({ type: 'saver.holding', ids })).unsubscribe,
);

export const app = setup({
  types: { context: {} as AppContext, events: {} as AppEvent, emitted: {} as AppNews },
  actors: {
    game: gameMachine,
    saver: saverMachine,
    hint: hintMachine,
    parts: partsMachine,
    gameNews,
    saverNews,
    /** Each of these two resolves with the game's lock held, and otherwise holds none. */
    resumeGame: unprovided<GameRecord | undefined, Resuming>('resumeGame'),
    takeGame: unprovided<GameRecord, GameRequest>('takeGame'),
    /** The id of a half-played try that this link began, or ''. */
    findTry: unprovided<string, string>('findTry'),
    /** Tells of the game that a resume would have found, and takes none. */
    findLeft: unprovided<unknown, Pick<Resuming, 'onLeft'>>('findLeft'),
    readLink: unprovided<Setup, LinkRequest>('readLink'),
  },
  delays: { quiet: QUIET_MS, search: SEARCH_MS },
  guards: {
    hasGame: ({ context }) => context.game.header.id !== '',
    pageHasBoard: ({ context }) => context.link !== null,
    hasDialog: ({ context }) => context.hasDialog,
    hasNoDialog: ({ context }) => !context.hasDialog,
    isInSight: ({ context }) => context.link !== null && context.isTabVisible,
    isOutOfSight: ({ context }) => context.link === null || !context.isTabVisible,
    isNewLink: ({ context }, { link }: { link: string | null }) =>
      Boolean(link) && link !== context.game.header.link,
    isNewChallenge: ({ context }, { link }: { link: string | null }) =>
      isChallengeLink(link ?? '') && link !== context.game.header.link,
    isOtherGame: ({ context }, { id }: { id: string }) =>
      id !== '' && id !== context.game.header.id,
    changesFreshGame: ({ context }, { settings }: { settings: Settings }) =>
      reachesGame(context, settings),
    bestsChangeFreshGame: ({ context }, { bests }: { bests: readonly string[] }) =>
      bestsReachGame(context, bests),
    endsInRestart: ({ context }, { game }: { game: Game }) => endsInRestart(context.settings, game),
    /** Provided with more: asking again cannot help, and would only keep the board away. */
    isLasting: (_, { error }: { error: unknown }) => error instanceof Refusal,
  },
  actions: {
    keepLink: assign((_, { link }: { link: string | null }) => ({ link })),
    keepVisibility: assign((_, { isVisible }: { isVisible: boolean }) => ({
      isTabVisible: isVisible,
    })),
    keepDialog: assign((_, { isOpen }: { isOpen: boolean }) => ({ hasDialog: isOpen })),
    keepSettings: assign((_, { settings }: { settings: Settings }) => ({ settings })),
    keepGame: assign(({ context: { left } }, { game }: { game: Game }) => ({
      game,
      left: left === game.header.id ? '' : left,
    })),
    keepLeft: assign(({ context: { game, left } }, { id }: { id: string }) => ({
      left: id !== '' && id === game.header.id ? left : id,
    })),
    /** A player who has finished another game since has moved on. The history still has it. */
    forgetLeftIfOver: assign(({ context: { game, left } }) => ({
      left: game.board.moved ? '' : left,
    })),
    leaveGame: assign(({ context: { game, left } }) => ({
      left: isUnderWay(game) ? game.header.id : left,
    })),
    /** Where no game has been resumed, only storage knows which one is being left. */
    lookForLeft: enqueueActions(({ context, enqueue, self }) => {
      if (context.game.header.id !== '') return;
      const onLeft = (id: string): void => self.send({ type: 'left', id });
      enqueue.spawnChild('findLeft', { input: { onLeft } });
    }),
    keepBests: assign((_, { bests }: { bests: readonly string[] }) => ({ bests })),
    keepWanted: assign((_, { id }: { id: string }) => ({ wanted: id })),
    beginGame: enqueueActions(({ context, enqueue }, setup: Setup) => {
      const opening = startsWithOpening(setup.rules);
      const most = setup.layout ? setup.mines : mostMines(setup, opening);
      const { guesses, ...ordinary } = setup.rules;
      const rules = takesFairModes(setup) ? setup.rules : ordinary;
      const mines = Math.min(setup.mines, most);
      const fitted = { cap: context.settings.cap, ...setup, rules, mines };
      enqueue.sendTo(gameActorOf, { type: 'new', setup: fitted, ...beginNow() });
      if (setup.mines > most) enqueue.emit({ type: 'minesCut', from: setup.mines, to: most });
      if (guesses && rules === ordinary) enqueue.emit({ type: 'fairModeDropped' });
    }),
    tellChoice: emit((_, choice: GameChoice) => ({ type: 'chosen' as const, choice })),
    restoreGame: enqueueActions(({ context, enqueue }, record: GameRecord | undefined) => {
      if (!record) return;
      const { cap } = context.settings;
      enqueue.sendTo(gameActorOf, { type: 'restore', record, cap, ...beginNow() });
    }),
    pauseGame: sendTo(gameActorOf, () => ({ type: 'pause', at: performance.now() })),
    resumeClock: sendTo(gameActorOf, () => ({ type: 'resume', at: performance.now() })),
    journalGames: sendTo(saverOf, { type: 'journal' }),
    report: emit((_, trouble: { error: unknown; source?: 'link' }) => ({
      type: 'trouble' as const,
      ...trouble,
    })),
    noteLock: assign(({ context }, { id }: { id: string }) => ({
      locked: [...new Set([...context.locked, id])],
    })),
    forgetLocks: assign(({ context }, { ids }: { ids: readonly string[] }) => ({
      locked: context.locked.filter((id) => !ids.includes(id)),
    })),
    /** Provided: ends all use of the database, as the page is left. */
    leaveStorage: (_, params: undefined) => params,
    /** Provided: starts afresh from what is stored. */
    reloadPage: (_, params: undefined) => params,
    /** Provided: this tab's lock on a game, and its note of which game a reload comes back to. */
    lockGame: (_, params: { id: string }) => void params,
    unlockGames: (_, params: { ids: readonly string[] }) => void params,
    rememberGame: (_, params: { game: Game; left: string }) => void params,
  },
});
