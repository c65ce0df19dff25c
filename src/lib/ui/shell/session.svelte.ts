import { getContext, setContext } from 'svelte';
import { useActorRef, useSelector } from '@xstate/svelte';
import { makeRules, ruleSetOf, startsWithOpening } from '#lib/core/rules.ts';
import { checkSpec, mostMines, specOf } from '#lib/core/spec.ts';
import { isChallengeLink, parsePlayLink } from '#lib/formats/play-link.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { beginNow } from '#lib/machine/beginning.ts';
import { dealerOf } from '#lib/machine/dealer.ts';
import type { Game } from '#lib/machine/game-context.ts';
import {
  gameMachine,
  isPaused,
  topState,
  type GameSnapshot,
  type TopState,
} from '#lib/machine/game.ts';
import { gameToResume } from '#lib/platform/resume.ts';
import { Saver } from '#lib/platform/saver.ts';
import type { GameRecord } from '#lib/record/record.ts';
import type { Setup } from '#lib/record/setup.ts';
import { notices } from './notices.svelte.ts';
import { preferences } from './preferences.svelte.ts';

export type GameChoice = Pick<Settings, 'board' | 'ruleSet' | 'noGuess'>;

/** Storage that neither answers nor fails must not keep the board away. */
const LONGEST_RESUME_MS = 4000;

const dealer = dealerOf(async (request, watch) =>
  (await import('#lib/platform/worker-client.ts')).ask('deal', request, watch),
);

/** The one game actor, owned by the root layout so that it outlives a change of page. */
export class Session {
  readonly actor = useActorRef(gameMachine.provide({ actors: { dealer } }));
  readonly saver = new Saver(this.actor, notices.report);
  #snapshot = $state.raw(this.actor.getSnapshot());
  readonly snapshot: GameSnapshot = $derived(this.#snapshot);
  readonly game: Game = $derived(this.snapshot.context);
  readonly state: TopState = $derived(topState(this.snapshot));
  readonly isPaused: boolean = $derived(isPaused(this.snapshot));
  /** False while the page is only prerendered, and no game has been dealt. */
  readonly isReady: boolean = $derived(this.game.id !== '');

  constructor() {
    useSelector(this.actor, (snapshot) => snapshot).subscribe((next) => (this.#snapshot = next));
  }

  /** Starts the game that a link asks for. Failing that: the game under way, or a new one. */
  async open(link = ''): Promise<void> {
    const stored = this.isReady ? undefined : await this.#findStored();
    const isNewLink = link !== '' && link !== (stored ?? this.game).link;
    const setup = isNewLink ? await this.#readLink(link) : undefined;
    if (stored && !this.isReady) this.restore(stored);
    if (setup) this.begin(setup);
    if (!this.isReady) this.#beginChoice(preferences.settings);
  }

  begin(setup: Setup): void {
    const { cap } = preferences.settings;
    this.actor.send({ type: 'new', setup: { cap, ...setup }, ...beginNow() });
  }

  restore(record: GameRecord): void {
    this.saver.expect(record);
    this.actor.send({ type: 'restore', record, cap: preferences.settings.cap, ...beginNow() });
  }

  pause(): void {
    this.actor.send({ type: 'pause', at: performance.now() });
  }

  /** For when the page is hidden, which is the last that it hears before it is closed. */
  putAway(): void {
    this.pause();
    this.saver.journal();
  }

  /** Another game like this one, with `changes`, which are remembered. */
  newGame(changes: Partial<GameChoice> = {}): void {
    const { board, rules } = this.game;
    const choice = {
      board: specOf(board),
      ruleSet: ruleSetOf(rules),
      noGuess: rules.noGuess,
      ...changes,
    };
    notices.dismiss('problem');
    preferences.change(choice);
    this.#beginChoice(choice);
  }

  /** Lets changed settings reach a game in which no move has been made. */
  async refreshRules(): Promise<void> {
    const { board, link, origin } = this.game;
    if (!this.isReady || board.moved) return;
    const setup = link && (await this.#readLink(link));
    if (setup) this.begin(setup);
    else if (origin.kind === 'random') this.newGame();
  }

  #findStored(): Promise<GameRecord | undefined> {
    return new Promise((resolve) => {
      setTimeout(resolve, LONGEST_RESUME_MS);
      void gameToResume().catch(notices.report).then(resolve);
    });
  }

  async #readLink(link: string): Promise<Setup | undefined> {
    try {
      if (!isChallengeLink(link)) return parsePlayLink(link, preferences.settings);
      const { challengeSetup, parseFragment } = await import('#lib/formats/share.ts');
      return { ...challengeSetup(await parseFragment('challenge', link)), link };
    } catch (error) {
      return notices.report(error, 'link');
    }
  }

  #beginChoice({ board, ruleSet, noGuess }: GameChoice): void {
    const rules = makeRules(ruleSet, { ...preferences.settings, noGuess });
    const opening = startsWithOpening(rules);
    try {
      checkSpec(board, opening);
    } catch (error) {
      notices.report(error);
    }
    const mines = Math.min(board.mines, mostMines(board, opening));
    this.begin({ ...board, mines, rules, origin: { kind: 'random' } });
  }
}

export const provideSession = (): Session => setContext(Session, new Session());
export const useSession = (): Session => getContext(Session);
