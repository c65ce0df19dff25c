// Whatever is dropped, picked or pasted goes to the inbox, which keeps a receipt for each.
import { assign, fromCallback, fromPromise, waitFor, type EventObject } from 'xstate';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { envelopeKind } from '#lib/formats/envelope.ts';
import {
  inboxMachine,
  type Batch,
  type InboxContext,
  type Job,
  type TakerEvent,
} from '#lib/machine/inbox.ts';
import { keepPage } from '#lib/platform/offline.ts';
import { noteImports } from '#lib/platform/storage/imports.ts';
import { IMPORTING } from '#lib/platform/storage/local.ts';
import { askOnceToPersist } from '#lib/platform/storage/persistence.ts';
import type { ArchiveEntry } from '#lib/platform/worker/open.ts';
import { backupText } from '#lib/text/backup.ts';
import { filesText } from '#lib/text/files.ts';
import { beginBatch, refusalOf, take } from './intake.ts';
import { notices } from './notices.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import { routePath } from './route.ts';
import { gameChanges } from './session.svelte.ts';
import { adopt } from './tree.ts';

/** The pages that take files, and show their receipts. */
const DESKS = ['/history', '/settings', '/files'];

const taker = fromCallback<EventObject, Job>(({ input: { entry, place }, sendBack }) => {
  const tell: (event: TakerEvent) => void = sendBack;
  void take(entry as ArchiveEntry, (share) => tell({ type: 'restoring', share }))
    .catch(refusalOf)
    .then((taken) =>
      Array.isArray(taken)
        ? tell({ type: 'unpacked', place, entries: taken })
        : tell({ type: 'taken', place, receipt: { name: entry.name, ...taken } }),
    );
});

async function goToDesk([first]: readonly File[]): Promise<string> {
  const isBackup = (await envelopeKind(first).catch(() => undefined)) === 'backup';
  const desk = isBackup ? '/settings' : '/history';
  await goto(resolve(`${desk}/`));
  return desk;
}

const actor = adopt(
  'inbox',
  inboxMachine.provide({
    actors: {
      taker,
      goToDesk: fromPromise(({ input }) => goToDesk(input)),
      open: fromPromise(async ({ input }): Promise<unknown> => input.open?.()),
    },
    actions: { findDesk: assign({ desk: () => DESKS.find((desk) => desk === routePath()) }) },
  }),
);

function nameOf({ files: [{ name }, ...others] }: Batch): string {
  return others.length > 0 ? backupText[preferences.language].andOthers(name, others.length) : name;
}

let context = $state.raw(actor.getSnapshot().context);
actor.subscribe((snapshot) => {
  const { batches } = snapshot.context;
  if (batches !== context.batches) noteImports(batches.filter(({ isText }) => !isText).map(nameOf));
  context = snapshot.context;
});
actor.on('began', () => notices.dismiss('paste'));
actor.on('began', beginBatch);
actor.on('ended', () => {
  gameChanges.note();
  if (context.done.some(({ isInHistory }) => isInHistory)) void askOnceToPersist();
});
actor.on('failed', ({ error }) => notices.report(error));
actor.on('refused', ({ receipt: { name, text }, isText }) =>
  notices.show({
    topic: 'paste',
    text: (language) =>
      isText ? filesText[language].notUnderstood(text(language)) : `${name}: ${text(language)}`,
  }),
);

export const inbox = {
  get context(): InboxContext {
    return context;
  },

  receive(files: readonly File[]): void {
    if (files.length === 0) return;
    const batch = { files, isText: false };
    keepPage();
    notices.dismiss(IMPORTING + nameOf(batch));
    actor.send({ type: 'receive', ...batch });
  },

  receiveText(text: string): void {
    const file = new File([text], filesText[preferences.language].pastedText);
    actor.send({ type: 'receive', files: [file], isText: true });
  },

  /** What was dropped or pasted on a page. Stray text must not take the player from a game. */
  receiveLoose(files: readonly File[], text: string): void {
    // A spreadsheet copies a picture of its cells along with their rows of text. A picture that is
    // copied for its own sake comes with one line at most: its name or address.
    const isSheet = /[\t\n]/.test(text.trim()) && files.every(({ type }) => /^image\//.test(type));
    const isText = files.length === 0 ? text.trim() !== '' : isSheet;
    if (isText) inbox.receiveText(text);
    else inbox.receive(files);
  },

  dismiss: (): void => actor.send({ type: 'dismiss' }),

  /** Settles once nothing is being taken in, so that a backup holds all of it. */
  settled: (): Promise<unknown> => waitFor(actor, (snapshot) => !snapshot.hasTag('busy')),
};
