import type { SnapshotFrom } from 'xstate';
import { DEFAULT_SETTINGS } from '#lib/formats/settings.ts';
import {
  choiceOf,
  nextSetup,
  setupAgain,
  setupOf,
  type AppContext,
  type GameChoice,
} from './app-context.ts';
import { app, gameActorOf, saverOf } from './app-setup.ts';
import { noGameYet } from './game-context.ts';
import { failure, output, payload } from './helpers.ts';
import { heldGames, toRecord } from './saver.ts';

interface Within {
  readonly context: AppContext;
}

const gameId = ({ context }: Within): { id: string } => ({ id: context.game.header.id });
const pageLink = ({ context }: Within): { link: string | null } => ({ link: context.link });

const gameAndLeft = ({ context }: Within): Pick<AppContext, 'game' | 'left'> => ({
  game: context.game,
  left: context.left,
});
const foundId = ({ event }: { event: { output: string } }): { id: string } => ({
  id: event.output,
});

/** A game that has been left stays this tab's until it is written. */
const spareLocks = ({
  context,
  event,
}: Within & { event: { ids: readonly string[] } }): { ids: string[] } => ({
  ids: context.locked.filter((id) => !event.ids.includes(id)),
});

const changedChoice = ({
  context,
  event,
}: Within & { event: { changes: Partial<GameChoice> } }): GameChoice => ({
  ...choiceOf(context),
  ...event.changes,
});

/**
 * Decides which game is on the board, and when its clock may run. A resume is never given up by
 * a timeout: while it is slow or has failed the player is told, and only the player skips it.
 */
export const appMachine = app.createMachine({
  id: 'app',
  context: () => ({
    settings: DEFAULT_SETTINGS,
    game: noGameYet(),
    link: null,
    isTabVisible: true,
    hasDialog: false,
    bests: [],
    wanted: '',
    left: '',
    locked: [],
  }),
  invoke: [
    { id: 'game', systemId: 'game', src: 'game' },
    { id: 'saver', systemId: 'saver', src: 'saver', input: (at) => ({ game: gameActorOf(at) }) },
    { id: 'hint', systemId: 'hint', src: 'hint', input: (at) => ({ game: gameActorOf(at) }) },
    { id: 'parts', systemId: 'parts', src: 'parts' },
    {
      id: 'gameNews',
      src: 'gameNews',
      input: (at) => ({ game: gameActorOf(at), types: ['began', 'moved', 'running', 'paused'] }),
    },
    { id: 'saverNews', src: 'saverNews', input: saverOf },
  ],
  initial: 'opening',
  on: {
    navigate: { actions: { type: 'keepLink', params: payload } },
    visibility: { actions: { type: 'keepVisibility', params: payload } },
    dialog: { actions: { type: 'keepDialog', params: payload } },
    settings: { actions: { type: 'keepSettings', params: payload } },
    bests: { actions: { type: 'keepBests', params: payload } },
    pagehide: { actions: ['pauseGame', 'journalGames', 'leaveStorage'] },
    // Back from the back-forward cache, where WebKit has freed its locks and it has heard no news.
    pageshow: { actions: 'reloadPage' },
    begin: {
      target: '.ready',
      actions: [
        'lookForLeft',
        'leaveGame',
        { type: 'beginGame', params: ({ event }) => event.setup },
      ],
    },
    left: { actions: { type: 'keepLeft', params: payload } },
    continue: {
      target: '.opening.continuing',
      actions: ['lookForLeft', { type: 'keepWanted', params: payload }],
    },
    'game.began': {
      actions: [
        { type: 'keepGame', params: payload },
        { type: 'rememberGame', params: gameAndLeft },
        { type: 'lockGame', params: gameId },
        { type: 'noteLock', params: gameId },
      ],
    },
    'game.moved': { actions: { type: 'keepGame', params: payload } },
    'saver.holding': {
      actions: [
        { type: 'unlockGames', params: spareLocks },
        { type: 'forgetLocks', params: spareLocks },
      ],
    },
  },
  states: {
    opening: {
      initial: 'waiting',
      states: {
        waiting: {
          description: 'A page without the board takes no game from another tab.',
          always: { guard: 'pageHasBoard', target: 'resuming' },
        },
        resuming: {
          initial: 'quick',
          invoke: {
            id: 'resumeGame',
            src: 'resumeGame',
            input: ({ context, self }) => ({
              link: context.link,
              onWait: (isWaiting: boolean) =>
                self.send({ type: isWaiting ? 'resume.queued' : 'resume.claimed' }),
              onLeft: (id: string) => self.send({ type: 'left', id }),
            }),
            onDone: { target: 'linking', actions: { type: 'restoreGame', params: output } },
            onError: [
              {
                guard: { type: 'isLasting', params: failure },
                target: 'linking',
                actions: { type: 'report', params: failure },
              },
              { target: 'failed' },
            ],
          },
          on: { skip: 'linking' },
          states: {
            quick: { after: { quiet: 'slow' }, on: { 'resume.queued': 'queued' } },
            slow: { tags: 'stalled', on: { 'resume.queued': 'elsewhere' } },
            queued: { after: { quiet: 'elsewhere' }, on: { 'resume.claimed': 'quick' } },
            elsewhere: { tags: 'stalled', on: { 'resume.claimed': 'slow' } },
          },
        },
        failed: { tags: 'stalled', on: { retry: 'resuming', skip: 'linking' } },
        searching: {
          description: 'A challenge’s link goes on with a half-played try, where there is one.',
          invoke: {
            id: 'findTry',
            src: 'findTry',
            input: ({ context }) => context.link ?? '',
            onDone: [
              {
                guard: { type: 'isOtherGame', params: foundId },
                target: 'continuing',
                actions: { type: 'keepWanted', params: foundId },
              },
              { target: 'linking' },
            ],
            onError: 'linking',
          },
          after: { search: 'linking' },
          on: {
            navigate: {
              target: 'searching',
              reenter: true,
              actions: { type: 'keepLink', params: payload },
            },
          },
        },
        linking: {
          invoke: {
            id: 'readLink',
            src: 'readLink',
            input: ({ context: { link, settings } }) => ({ link: link ?? '', settings }),
            onDone: [
              {
                guard: { type: 'isNewLink', params: pageLink },
                target: '#app.ready',
                actions: ['leaveGame', { type: 'beginGame', params: output }],
              },
              { target: 'unlinked' },
            ],
            onError: [
              {
                guard: { type: 'isNewLink', params: pageLink },
                target: 'unlinked',
                actions: {
                  type: 'report',
                  params: ({ event }) => ({ error: event.error, source: 'link' as const }),
                },
              },
              { target: 'unlinked' },
            ],
          },
          on: {
            navigate: {
              target: 'linking',
              reenter: true,
              actions: { type: 'keepLink', params: payload },
            },
          },
        },
        unlinked: {
          always: [
            { guard: 'hasGame', target: '#app.ready' },
            {
              target: '#app.ready',
              actions: {
                type: 'beginGame',
                params: ({ context }) => setupOf(context.settings, context),
              },
            },
          ],
        },
        continuing: {
          invoke: {
            id: 'takeGame',
            src: 'takeGame',
            input: ({ context: { wanted }, self }) => {
              const own = heldGames(saverOf({ self })).find(
                ({ game }) => game.header.id === wanted,
              );
              return { id: wanted, unsaved: own && toRecord(own) };
            },
            onDone: {
              target: '#app.ready',
              actions: ['leaveGame', { type: 'restoreGame', params: output }],
            },
            onError: [
              {
                guard: 'hasGame',
                target: '#app.ready',
                actions: { type: 'report', params: failure },
              },
              { target: 'waiting', actions: { type: 'report', params: failure } },
            ],
          },
          on: { continue: {} },
        },
      },
    },
    ready: {
      initial: 'inSight',
      on: {
        new: {
          actions: [
            'forgetLeftIfOver',
            'leaveGame',
            { type: 'tellChoice', params: changedChoice },
            { type: 'beginGame', params: (at) => nextSetup(changedChoice(at), at.context) },
          ],
        },
        restore: { actions: { type: 'restoreGame', params: ({ event }) => event.record } },
        navigate: [
          {
            guard: { type: 'isNewChallenge', params: payload },
            target: 'opening.searching',
            actions: { type: 'keepLink', params: payload },
          },
          {
            guard: { type: 'isNewLink', params: payload },
            target: 'opening.linking',
            actions: { type: 'keepLink', params: payload },
          },
        ],
        left: {
          actions: [
            { type: 'keepLeft', params: payload },
            { type: 'rememberGame', params: gameAndLeft },
          ],
        },
        'game.moved': {
          guard: { type: 'endsInRestart', params: payload },
          actions: {
            type: 'beginGame',
            params: ({ context }) => nextSetup(choiceOf(context), context),
          },
        },
        bests: {
          guard: { type: 'bestsChangeFreshGame', params: payload },
          actions: [
            { type: 'keepBests', params: payload },
            { type: 'beginGame', params: ({ context }) => setupAgain(context) },
          ],
        },
        settings: {
          guard: { type: 'changesFreshGame', params: payload },
          actions: [
            { type: 'keepSettings', params: payload },
            { type: 'beginGame', params: ({ context }) => setupAgain(context) },
          ],
        },
      },
      states: {
        inSight: {
          always: [
            { guard: 'isOutOfSight', target: 'outOfSight' },
            { guard: 'hasDialog', target: 'behindDialog' },
          ],
        },
        behindDialog: {
          description: 'The clock stands, and goes on by itself if the dialog stopped it.',
          entry: 'pauseGame',
          initial: 'standing',
          always: { guard: 'isOutOfSight', target: 'outOfSight' },
          on: { 'game.running': { actions: 'pauseGame' }, 'game.paused': '.stopped' },
          states: {
            standing: { always: { guard: 'hasNoDialog', target: '#app.ready.inSight' } },
            stopped: {
              always: {
                guard: 'hasNoDialog',
                target: '#app.ready.inSight',
                actions: 'resumeClock',
              },
            },
          },
        },
        outOfSight: {
          description: 'The clock stands, also when a deal ends in the background.',
          entry: ['pauseGame', 'journalGames'],
          always: { guard: 'isInSight', target: 'inSight' },
          on: { 'game.running': { actions: 'pauseGame' } },
        },
      },
    },
  },
});

export type AppSnapshot = SnapshotFrom<typeof appMachine>;
