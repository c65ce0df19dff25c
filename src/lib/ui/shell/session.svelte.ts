import { getContext, setContext } from 'svelte';
import { fromStore } from 'svelte/store';
import { useActorRef, useSelector } from '@xstate/svelte';
import { problemOf } from '#lib/core/problem.ts';
import { makeRules, ruleSetOf, startsWithOpening } from '#lib/core/rules.ts';
import { checkSpec, mostMines, specOf } from '#lib/core/spec.ts';
import { parsePlayLink } from '#lib/formats/play-link.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { beginNow } from '#lib/machine/beginning.ts';
import type { Game } from '#lib/machine/game-context.ts';
import {
  gameMachine,
  isPaused,
  topState,
  type GameSnapshot,
  type TopState,
} from '#lib/machine/game.ts';
import { saveGames } from '#lib/platform/saver.ts';
import type { Setup } from '#lib/record/setup.ts';
import { notices } from './notices.svelte.ts';
import { preferences } from './preferences.svelte.ts';

export type GameChoice = Pick<Settings, 'board' | 'ruleSet'>;

/** The one game actor, owned by the root layout so that it outlives a change of page. */
export class Session {
  readonly actor = useActorRef(gameMachine);
  readonly #snapshot = fromStore(useSelector(this.actor, (snapshot) => snapshot));
  readonly snapshot: GameSnapshot = $derived(this.#snapshot.current);
  readonly game: Game = $derived(this.snapshot.context);
  readonly state: TopState = $derived(topState(this.snapshot));
  readonly isPaused: boolean = $derived(isPaused(this.snapshot));
  /** False while the page is only prerendered, and no game has been dealt. */
  readonly isReady: boolean = $derived(this.game.id !== '');

  /** Connects the actor to the browser. Returns what disconnects it. */
  connect(): () => void {
    return saveGames(this.actor, notices.storageError);
  }

  /** Starts the game that a link asks for; without one, makes sure that there is a game. */
  open(link = ''): void {
    if (link && link !== this.game.link) this.#beginLink(link);
    if (!this.isReady) this.#beginChoice(preferences.settings);
  }

  pause(): void {
    this.actor.send({ type: 'pause', at: performance.now() });
  }

  begin(setup: Setup): void {
    this.actor.send({ type: 'new', setup, ...beginNow() });
    // A link that opens in a background tab must not start its clock unseen.
    if (document.hidden) this.pause();
  }

  /** Another game like this one, with `changes`, which are remembered. */
  newGame(changes: Partial<GameChoice> = {}): void {
    const { board, rules } = this.game;
    const choice = { board: specOf(board), ruleSet: ruleSetOf(rules), ...changes };
    notices.dismiss('problem');
    if (Object.keys(changes).length > 0) preferences.change(choice);
    this.#beginChoice(choice);
  }

  /** Lets changed settings reach a game in which no move has been made. */
  refreshRules(): void {
    const { board, link, origin } = this.game;
    if (!this.isReady || board.moved) return;
    if (link) this.#beginLink(link);
    else if (origin.kind === 'random') this.newGame();
  }

  #beginLink(link: string): void {
    try {
      this.begin(parsePlayLink(link, preferences.settings));
    } catch (error) {
      void notices.problem(problemOf(error));
    }
  }

  #beginChoice({ board, ruleSet }: GameChoice): void {
    const rules = makeRules(ruleSet, preferences.settings);
    const opening = startsWithOpening(rules);
    try {
      checkSpec(board, opening);
    } catch (error) {
      void notices.problem(problemOf(error));
    }
    const mines = Math.min(board.mines, mostMines(board, opening));
    this.begin({ ...board, mines, rules, origin: { kind: 'random' } });
  }
}

export const provideSession = (): Session => setContext(Session, new Session());
export const useSession = (): Session => getContext(Session);
