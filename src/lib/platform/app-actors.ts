// The app machine, with what it names done by the browser: storage, locks and the worker.
import { fromPromise } from 'xstate';
import { isChallengeLink, parsePlayLink } from '#lib/formats/play-link.ts';
import { appMachine } from '#lib/machine/app.ts';
import { dealerOf } from '#lib/machine/dealer.ts';
import { gameMachine } from '#lib/machine/game.ts';
import { hintMachine } from '#lib/machine/hint.ts';
import { saverMachine } from '#lib/machine/saver.ts';
import { leaveDatabase } from './storage/database.ts';
import { journalEntry, writeJournal } from './storage/journal.ts';
import { lockGame, unlockGame } from './storage/locks.ts';
import {
  findLeft,
  findTry,
  isLasting,
  rememberGame,
  resumeGame,
  takeGame,
} from './storage/resume.ts';
import { saveGame } from './storage/merging.ts';
import { saveTraining } from './storage/training.ts';
import { ask, endStorageTasks } from './worker/client.ts';

const game = gameMachine.provide({
  actors: {
    dealer: dealerOf((request, watch) => ask('deal', request, watch)),
    referee: fromPromise(({ input, signal }) => ask('ruling', input, { signal })),
  },
  actions: {
    // A worker that cannot load fails again at the first guess, and the result says so.
    wakeReferee: (_, { isNeeded }) => void (isNeeded && ask('wake', null).catch(() => null)),
  },
});

const hint = hintMachine.provide({
  actors: { findHint: fromPromise(({ input, signal }) => ask('hint', input, { signal })) },
});

let isAllJournalled = true;

const saver = saverMachine.provide({
  actors: {
    write: fromPromise(({ input }): Promise<unknown> =>
      'training' in input ? saveTraining(input.training) : saveGame(input),
    ),
  },
  actions: {
    writeJournal(_, { records, training }) {
      isAllJournalled = [...records.map(writeJournal), ...training.map(journalEntry)].every(
        Boolean,
      );
    },
  },
});

export const browserApp = appMachine.provide({
  actors: {
    game,
    hint,
    saver,
    resumeGame: fromPromise(({ input, signal }) => resumeGame(input, signal)),
    takeGame: fromPromise(({ input, signal }) => takeGame(input, signal)),
    findTry: fromPromise(({ input }) => findTry(input)),
    findLeft: fromPromise(({ input }): Promise<unknown> => findLeft(input.onLeft)),
    readLink: fromPromise(async ({ input: { link, settings } }) => {
      if (!isChallengeLink(link)) return parsePlayLink(link, settings);
      return (await import('#lib/formats/share.ts')).linkedSetup(link);
    }),
  },
  guards: { isLasting: (_, { error }) => isLasting(error) },
  actions: {
    lockGame: (_, { id }) => void lockGame(id),
    unlockGames: (_, { ids }) => ids.forEach(unlockGame),
    rememberGame: (_, params) => rememberGame(params.game, params.left),
    leaveStorage() {
      leaveDatabase();
      endStorageTasks();
    },
    // A page that holds the only copy of a game stays as it is.
    reloadPage: () => void (isAllJournalled && location.reload()),
  },
});
