// Takes in whatever is dropped, picked or pasted, and keeps a receipt for each.
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { Refusal } from '#lib/core/problem.ts';
import { kindOf } from '#lib/formats/envelope.ts';
import { gameLinkOf } from '#lib/formats/play-link.ts';
import type { Language } from '#lib/formats/settings.ts';
import { challengeSetup, parseSharedFile } from '#lib/formats/share.ts';
import { mergeGames } from '#lib/platform/storage/library.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { makeRules } from '#lib/core/rules.ts';
import type { Setup } from '#lib/record/setup.ts';
import { filesText } from '#lib/text/files.ts';
import { describeProblem } from '#lib/text/problems.ts';
import { sketch } from './sketch.svelte.ts';
import { notices } from './notices.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import { restoreBackup } from './restore.ts';
import type { Session } from './session.svelte.ts';

interface Intake {
  readonly text: (language: Language) => string;
  readonly isRefused?: boolean;
  /** Shows what the file held. */
  readonly open?: () => Promise<void>;
}

export interface Receipt extends Intake {
  readonly name: string;
}

/** As many as there are workers kept warm. */
const FILES_AT_ONCE = 2;
const REFRESH_MS = 200;
/** A game's link, the first line of a position, or a RAWVF header. */
const MEANT_FOR_US = /[?#&](b|size|game|challenge)=|^\s*\d+x\d+x\d|^width\s*:/im;

const says =
  (
    key: 'imported' | 'duplicate' | 'notKept' | 'board' | 'position' | 'shared' | 'notStored',
  ): Intake['text'] =>
  (language) =>
    filesText[language].receipts[key];

const playing = (session: Session, setup: Setup): Intake => ({
  text: says('board'),
  open: () => {
    session.begin(setup);
    return goto(resolve('/'));
  },
});

async function takeOutside(file: File, session: Session): Promise<Intake> {
  const opened = await ask('open', file);
  if ('problem' in opened) throw new Refusal(opened.problem);
  if (opened.kind === 'board') {
    const rules = makeRules('classic', { questionMarks: preferences.settings.questionMarks });
    return playing(session, { ...opened.board, rules, origin: { kind: 'layout' } });
  }
  if (opened.kind === 'position') {
    const open = (): Promise<void> => {
      sketch.position = opened.position;
      return goto(resolve('/position/'));
    };
    return { text: says('position'), open };
  }
  const { record } = opened;
  const added = await mergeGames([opened]).catch(notices.report);
  // Without storage a replay can still be watched.
  if (!added)
    return { text: says('notKept'), open: () => goto(resolve('/replay/'), { state: { record } }) };
  return { text: says(added.length > 0 ? 'imported' : 'duplicate'), open: reviewOf(record.id) };
}

// On its own, so that a thousand receipts do not hold on to a thousand records.
const reviewOf = (id: string) => (): Promise<void> => goto(resolve(`/replay/?id=${id}`));

async function take(file: File, session: Session): Promise<Intake> {
  const kind = await kindOf(file).catch(() => undefined);
  if (!kind) return takeOutside(file, session);
  if (kind === 'backup') return { text: await restoreBackup(file) };
  const record = await parseSharedFile(kind, file);
  if (kind === 'challenge') return playing(session, challengeSetup(record));
  return { text: says('shared'), open: () => goto(resolve('/replay/'), { state: { record } }) };
}

function refusalOf(error: unknown): Intake {
  if (error instanceof Refusal)
    return { isRefused: true, text: (language) => describeProblem(error.problem, language) };
  notices.report(error);
  return { isRefused: true, text: says('notStored') };
}

class Inbox {
  receipts: readonly Receipt[] = $state.raw([]);
  total = $state(0);
  /** Batches wait their turn, so that a second drop does not mix with the first. */
  #turn: Promise<void> = Promise.resolve();

  receive(files: readonly File[], session: Session): Promise<void> {
    return (this.#turn = this.#turn
      .then(() => this.#receive(files, session))
      .catch(notices.report));
  }

  /** What was dropped or pasted on a page. Stray text must not take the player from a game. */
  async receiveLoose(files: readonly File[], text: string, session: Session): Promise<void> {
    if (files.length > 0) await this.receive(files, session);
    else if (MEANT_FOR_US.test(text)) await this.receiveText(text, session);
  }

  /** A link of the game's own is followed, and any other text is read as a file. */
  async receiveText(text: string, session: Session): Promise<void> {
    const [, search = '', hash = ''] = /^[^\s?#]*(\?[^\s#]*)?(#\S*)?$/.exec(text.trim()) ?? [];
    const link = gameLinkOf({ search, hash });
    if (hash.startsWith('#game=')) await goto(resolve(`/replay/#${hash.slice(1)}`));
    else if (link) await goto(resolve(link === hash ? `/#${hash.slice(1)}` : `/?${link}`));
    else
      await this.receive([new File([text], filesText[preferences.language].pastedText)], session);
  }

  async #receive(files: readonly File[], session: Session): Promise<void> {
    const done: Receipt[] = [];
    const waiting = files.values();
    this.receipts = [];
    this.total = files.length;
    if (files.length > 1) await goto(resolve('/files/'), { keepFocus: true, noScroll: true });
    const refreshing = setInterval(() => (this.receipts = [...done]), REFRESH_MS);
    const work = async (): Promise<void> => {
      for (const file of waiting)
        done.push({ name: file.name, ...(await take(file, session).catch(refusalOf)) });
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
    clearInterval(refreshing);
    this.receipts = done;
    if (files.length === 1)
      await (done[0].open?.() ?? goto(resolve('/files/'), { keepFocus: true, noScroll: true }));
  }
}

export const inbox = new Inbox();
