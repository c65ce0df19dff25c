// Takes in whatever is dropped, picked or pasted, and keeps a receipt for each.
import { routePath } from './route.ts';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { kindOf } from '#lib/formats/envelope.ts';
import type { ArchiveEntry } from '#lib/platform/worker/open.ts';
import { filesText } from '#lib/text/files.ts';
import { refusalOf, take, type Intake } from './intake.ts';
import { notices } from './notices.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import type { Session } from './session.svelte.ts';
import { noteImport } from './stored-games.svelte.ts';

export interface Receipt extends Intake {
  readonly name: string;
}

/** As many as there are workers kept warm. */
const FILES_AT_ONCE = 2;
const REFRESH_MS = 200;

/** The pages that take files, and show their receipts. */
const DESKS = ['/history', '/settings', '/files'] as const;
type Desk = (typeof DESKS)[number];

const deskHere = (): Desk | undefined => DESKS.find((desk) => desk === routePath());

/** Where the result of these files goes. */
const deskFor = async ([first]: readonly File[]): Promise<Desk> =>
  (await kindOf(first).catch(() => undefined)) === 'backup' ? '/settings' : '/history';

const fileOf = (text: string): File => new File([text], filesText[preferences.language].pastedText);

const refuseText = ({ text }: Receipt): void =>
  notices.show({
    topic: 'paste',
    text: (language) => filesText[language].notUnderstood(text(language)),
  });

const refuseFile = ({ name, text }: Receipt): void =>
  notices.show({ topic: 'paste', text: (language) => `${name}: ${text(language)}` });

class Inbox {
  receipts: readonly Receipt[] = $state.raw([]);
  total = $state(0);
  /** How many files are done, with a backup under way as a share of one. */
  progress = $state(0);
  /** The page that shows the receipts, if one does. */
  desk: Desk | undefined = $state();
  /** Batches wait their turn, so that a second drop does not mix with the first. */
  #turn: Promise<void> = Promise.resolve();

  /** One file is opened at once. If it cannot be and no page shows receipts, `refuse` says why. */
  receive(files: readonly File[], session: Session, refuse = refuseFile): Promise<void> {
    const receive = async (): Promise<void> => {
      notices.dismiss('paste');
      this.desk = deskHere();
      await this.#takeAll(files, session);
      if (this.total !== 1) return;
      const [receipt] = this.receipts;
      if (receipt.isInHistory && this.desk === '/history') return;
      if (!receipt.open) return this.desk ? undefined : refuse(receipt);
      await receipt.open();
      this.dismiss();
    };
    return (this.#turn = this.#turn.then(receive).catch(notices.report));
  }

  /** What was dropped or pasted on a page. Stray text must not take the player from a game. */
  async receiveLoose(files: readonly File[], text: string, session: Session): Promise<void> {
    // A spreadsheet copies a picture of its cells along with their rows of text. A picture that is
    // copied for its own sake comes with one line at most: its name or address.
    const isSheet = /[\t\n]/.test(text.trim()) && files.every(({ type }) => /^image\//.test(type));
    const isText = files.length === 0 ? text.trim() !== '' : isSheet;
    if (isText) await this.receiveText(text, session);
    else if (files.length > 0) await this.receive(files, session);
  }

  receiveText(text: string, session: Session): Promise<void> {
    return this.receive([fileOf(text)], session, refuseText);
  }

  dismiss(): void {
    this.desk = undefined;
  }

  async #goToDesk(files: readonly File[]): Promise<void> {
    if (this.desk) return;
    this.desk = await deskFor(files);
    await goto(resolve(`${this.desk}/`));
  }

  async #takeAll(files: readonly File[], session: Session): Promise<void> {
    // Each file has its place from the start, as a later one may be done first.
    const done: (Receipt | undefined)[] = [];
    const waiting: ArchiveEntry[] = [...files];
    let share = 0;
    let shown: Promise<void> | undefined;
    const refresh = (): void => {
      this.receipts = done.filter((receipt) => receipt !== undefined);
      this.progress = this.receipts.length + share;
    };
    const onProgress = (restored: number): void => {
      share = restored;
      shown ??= this.#goToDesk(files);
    };
    const work = async (): Promise<void> => {
      for (let file = waiting.shift(); file; file = waiting.shift()) {
        const place = done.push(undefined) - 1;
        if (this.total > 1) await (shown ??= this.#goToDesk(files));
        const taken = await take(file, session, onProgress).catch(refusalOf);
        share = 0;
        if (Array.isArray(taken)) {
          this.total += taken.length - 1;
          // The next round gives the entries to every worker.
          return void waiting.unshift(...taken);
        }
        done[place] = { name: file.name, ...taken };
      }
    };
    this.total = files.length;
    refresh();
    const refreshing = setInterval(refresh, REFRESH_MS);
    try {
      while (waiting.length > 0) await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));
      await shown;
    } finally {
      clearInterval(refreshing);
      refresh();
      noteImport();
    }
  }
}

export const inbox = new Inbox();
