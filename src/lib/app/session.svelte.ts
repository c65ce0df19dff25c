import { createContext, onMount } from 'svelte';
import { waitFor } from 'xstate';
import type { GameChoice } from '#lib/machine/app-context.ts';
import { gameActorOf, hintActorOf, saverOf } from '#lib/machine/app-setup.ts';
import { timeAt, type Game } from '#lib/machine/game-context.ts';
import { topState, type TopState } from '#lib/machine/game.ts';
import { toRecord, unsavedGames } from '#lib/machine/saver.ts';
import { onChange } from '#lib/platform/storage/changes.ts';
import { categoriesWithBests } from '#lib/platform/storage/database.ts';
import { IMPORTING, localKeys, readLocal, RESTORING } from '#lib/platform/storage/local.ts';
import { hasEnded } from '#lib/platform/storage/resume.ts';
import type { GameRecord, Setup } from '#lib/record/record.ts';
import { playText } from '#lib/text/play.ts';
import { notices } from './notices.svelte.ts';
import { preferences } from './preferences.svelte.ts';
import { useSnapshot } from './snapshot.svelte.ts';
import { appActor } from './tree.ts';

/** Tells the app which boards have best times. Where storage fails, the resume says so. */
export async function readBests(): Promise<void> {
  appActor.send({ type: 'bests', bests: await categoriesWithBests().catch(() => []) });
}

/** Another tab, or a backup, may have ended the game that this one leads back to. */
async function checkLeft(): Promise<void> {
  const left = (): string => appActor.getSnapshot().context.left;
  const id = left();
  if (id && (await hasEnded(id).catch(() => false)) && id === left())
    appActor.send({ type: 'left', id: '' });
}

let changeCount = $state(0);

/** Whatever shows stored games reads `count`, and so reads them again when they have changed. */
export const gameChanges = {
  get count(): number {
    return changeCount;
  },
  note(): void {
    changeCount++;
    void readBests();
    void checkLeft();
  },
};

/** The app's actors as pages see them. The root layout owns it, so a game outlives a change of page. */
export class Session {
  readonly appActor = appActor;
  readonly gameActor = gameActorOf({ self: this.appActor });
  readonly hintActor = hintActorOf({ self: this.appActor });
  readonly #saver = saverOf({ self: this.appActor });
  readonly #app = useSnapshot(this.appActor);
  readonly #game = useSnapshot(this.gameActor);

  readonly app = $derived(this.#app.current);
  readonly snapshot = $derived(this.#game.current);
  readonly game: Game = $derived(this.snapshot.context);
  readonly state: TopState = $derived(topState(this.snapshot));
  readonly isPaused: boolean = $derived(this.snapshot.hasTag('paused'));
  readonly isReady: boolean = $derived(this.app.matches('ready'));

  constructor() {
    this.appActor.on('trouble', ({ error, source }) => notices.report(error, source));
    this.appActor.on('chosen', ({ choice }) => {
      notices.dismiss('problem');
      preferences.change(choice);
    });
    this.appActor.on('minesCut', ({ from, to }) =>
      notices.show({ topic: 'problem', text: (language) => playText[language].minesCut(from, to) }),
    );
    this.appActor.on('fairModeDropped', () =>
      notices.show({ topic: 'problem', text: (language) => playText[language].fairModeDropped }),
    );
    onMount(() => {
      if (localKeys(IMPORTING).length > 0 || readLocal(RESTORING, 'sessionStorage'))
        import('./cut-imports.ts').then((cut) => cut.tellOfCutImports(), notices.report);
      onChange('games', gameChanges.note);
      void readBests();
    });
    this.#saver.on('failed', ({ error }) => notices.report(error));
    this.#saver.on('saved', () => {
      notices.storageWorks('games');
      if (notices.hasTrouble('settings')) preferences.change({});
    });
    $effect(() => this.appActor.send({ type: 'settings', settings: preferences.settings }));
  }

  /** The game on the board, with the pointer's path. */
  get record(): GameRecord {
    return toRecord(this.#saver.getSnapshot().context.current);
  }

  /** The games that storage does not have yet. */
  get unsaved(): GameRecord[] {
    return unsavedGames(this.#saver);
  }

  /** Another game like this one, with `changes`, which are remembered. */
  newGame(changes: Partial<GameChoice> = {}): void {
    this.appActor.send({ type: 'new', changes });
  }

  begin(setup: Setup): void {
    this.appActor.send({ type: 'begin', setup });
  }

  /** Puts a stored game on the board. Resolves to false where it could not, and a notice says why. */
  async continueGame(id: string): Promise<boolean> {
    if (id === this.game.header.id) return true;
    notices.dismiss('problem');
    this.appActor.send({ type: 'continue', id });
    await waitFor(this.appActor, (snapshot) => !snapshot.matches({ opening: 'continuing' }));
    return id === this.game.header.id;
  }

  /** Adds to the pointer's path. */
  point({ x, y }: { x: number; y: number }, buttons: number, at: number): void {
    if (this.state !== 'playing' || this.isPaused) return;
    const { pointer } = this.#saver.getSnapshot().context.current;
    pointer.add({ time: timeAt(this.game, at), x, y, buttons });
  }

  /** Resolves once storage has every game, or has refused one. */
  async flush(): Promise<void> {
    this.#saver.send({ type: 'flush' });
    await waitFor(this.#saver, (snapshot) => !snapshot.hasTag('busy'));
  }
}

export const [useSession, provideSession] = createContext<Session>();
