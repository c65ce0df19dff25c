// The app machine's data, and what it asks of the platform.
import { outcomeOf } from '#lib/core/board.ts';
import { makeRules, ruleSetOf } from '#lib/core/rules.ts';
import { mostMines, specOf } from '#lib/core/spec.ts';
import { isChallengeLink } from '#lib/formats/play-link.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { ORIGINS, type Origin } from '#lib/record/origins.ts';
import { categoryOf, countRulings, type GameRecord, type Setup } from '#lib/record/record.ts';
import type { Game } from './game-context.ts';

export type GameChoice = Pick<Settings, 'board' | 'ruleSet' | 'noGuess' | 'guesses'>;

export interface AppContext {
  readonly settings: Settings;
  /** The categories in which the player has a best time. */
  readonly bests: readonly string[];
  /** The game as it began or last moved. */
  readonly game: Game;
  /** The part of the address that starts a game, or ''. Null on a page without the board. */
  readonly link: string | null;
  readonly isTabVisible: boolean;
  readonly hasDialog: boolean;
  /** The stored game that the player has asked to go on with. */
  readonly wanted: string;
  /** A game under way that made way for another or stayed with another tab, or ''. */
  readonly left: string;
  /** The games whose locks this tab holds. */
  readonly locked: readonly string[];
}

export interface Resuming {
  readonly link: string | null;
  /** Told when the game is another tab's and must be waited for, and when the wait is over. */
  readonly onWait: (isWaiting: boolean) => void;
  /** Told of a game under way that may not be the one that opens. */
  readonly onLeft: (id: string) => void;
}

export interface LinkRequest {
  readonly link: string;
  readonly settings: Settings;
}

export interface GameRequest {
  readonly id: string;
  /** This page's own copy, where storage has not taken it yet. */
  readonly unsaved: GameRecord | undefined;
}

export const isUnderWay = ({ board, header }: Game): boolean =>
  board.moved && outcomeOf(board, header.rules) === null;

/** Boards that come with their own way of guessing, which is not the player's choice. */
const GIVEN_BOARDS: readonly Origin['kind'][] = ['daily', 'challenge', 'course', 'layout'];

export function choiceOf({ game: { board, header }, settings }: AppContext): GameChoice {
  const { rules, origin } = header;
  const { noGuess, guesses = 'ordinary' } = GIVEN_BOARDS.includes(origin.kind) ? settings : rules;
  if (origin.kind === 'daily')
    return { board: settings.board, ruleSet: settings.ruleSet, noGuess, guesses };
  return { board: specOf(board), ruleSet: ruleSetOf(rules), noGuess, guesses };
}

/**
 * Whether the first click is an opening. For a player who has not chosen it is, unless the mines
 * leave no room, or their best time on this board was set without one and would go out of sight.
 */
function opensFirst({ settings, bests }: AppContext, { board, guesses }: GameChoice): boolean {
  const hasBest = (opening: boolean): boolean =>
    bests.includes(
      categoryOf(board, makeRules('classic', { ...settings, noGuess: false, opening, guesses })),
    );
  const fits = board.mines <= mostMines(board, true);
  return settings.opening ?? (fits && (hasBest(true) || !hasBest(false)));
}

export function setupOf(
  choice: GameChoice,
  context: AppContext,
  opening = opensFirst(context, choice),
): Setup {
  const { board, ruleSet, noGuess, guesses } = choice;
  const rules = makeRules(ruleSet, { ...context.settings, noGuess, guesses, opening });
  return { ...board, rules, origin: { kind: 'random' } };
}

/** Another game on the same board keeps its kind of first click, and so its best time. */
export function nextSetup(choice: GameChoice, context: AppContext): Setup {
  const { board, header } = context.game;
  const { rules, origin } = header;
  const goesOn =
    context.settings.opening === undefined &&
    ORIGINS[origin.kind].isDealtForPlayer &&
    !rules.noGuess &&
    rules.firstClick !== 'any' &&
    categoryOf(board, rules) === categoryOf(choice.board, rules);
  return setupOf(choice, context, goesOn ? rules.firstClick === 'opening' : undefined);
}

/**
 * A lost rematch is still to be sent. A guess that Strict punished may have been safe as the mines
 * lay, so its verdict must be seen.
 */
export const endsInRestart = (
  { restartsOnLoss }: Settings,
  { board, header, log }: Game,
): boolean =>
  restartsOnLoss &&
  header.origin.kind === 'random' &&
  !isChallengeLink(header.link ?? '') &&
  outcomeOf(board, header.rules) === 'lost' &&
  countRulings(log, 'punished') === 0;

/** Changed rules reach a game that is still to be dealt or came from a query, until its first move. */
export function reachesGame({ settings: before, game }: AppContext, after: Settings): boolean {
  const { origin, link = '' } = game.header;
  return (
    !game.board.moved &&
    (origin.kind === 'random' || (link !== '' && !isChallengeLink(link))) &&
    (['opening', 'questionMarks', 'flagChords', 'cap'] as const).some(
      (name) => before[name] !== after[name],
    )
  );
}

/** The game on the board, as today's settings would have set it up. */
export function setupAgain(context: AppContext): Setup {
  const { game, settings } = context;
  const { origin, link } = game.header;
  const { questionMarks, flagChords } = settings;
  const setup = setupOf(choiceOf(context), context, link ? (settings.opening ?? false) : undefined);
  if (origin.kind !== 'layout') return { ...setup, origin, link };
  const rules = makeRules(ruleSetOf(game.header.rules), { questionMarks, flagChords });
  return { ...specOf(game.board), layout: game.board.layout ?? undefined, rules, origin, link };
}

/** Best times that arrive after the board was set up may still change its first click. */
export function bestsReachGame(context: AppContext, bests: readonly string[]): boolean {
  const { board, header } = context.game;
  const isFresh = !board.moved && header.origin.kind === 'random' && !header.link;
  const choice = choiceOf(context);
  return isFresh && opensFirst(context, choice) !== opensFirst({ ...context, bests }, choice);
}
