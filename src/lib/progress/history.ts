import type { RuleSet } from '#lib/core/rules.ts';
import { boardKey } from '#lib/record/record.ts';
import { isAssisted, labelsOf, type Label, type ListedGame } from '#lib/record/labels.ts';
import { bv3PerSecond, efficiency } from '#lib/record/metrics.ts';
import { competesForBest, endOf, type Summary } from '#lib/record/summary.ts';

/** An empty value lets every game through. */
export interface Filter {
  readonly board: string;
  readonly ruleSet: RuleSet | '';
  readonly result: Summary['result'] | '';
  readonly label: Label | 'unaided' | 'noFlags' | '';
  /** As `playerKey` gives it. */
  readonly player: string;
}

export const NO_FILTER: Filter = { board: '', ruleSet: '', result: '', label: '', player: '' };

/** How the player has arranged the list. */
export interface HistoryView {
  readonly filter: Filter;
  readonly showsRestarts: boolean;
  readonly sortKey: SortKey;
  readonly isAscending: boolean;
  readonly rows: number;
}

export const FIRST_VIEW: HistoryView = {
  filter: NO_FILTER,
  showsRestarts: false,
  sortKey: 'date',
  isAscending: false,
  rows: 25,
};

/** Imported names get a mark, so that none can pass for the player's own games or for no filter. */
export const playerKey = ({ player }: Summary): string =>
  player === undefined ? 'me' : `:${player}`;

/** A quick loss has no flags either, but that is no feat. */
export const isWonWithoutFlags = ({ result, noFlags }: Summary): boolean =>
  result === 'won' && noFlags;

const LONGEST_RESTART_MS = 2000;

/** A fresh board that was left or lost at once after its first click, as in a search for a good opening. */
export const isRestart = ({ origin, result, isOneClick, time }: Summary): boolean =>
  isOneClick === true && time < LONGEST_RESTART_MS && origin === 'random' && result !== 'won';

export const latestGame = (games: readonly Summary[]): Summary | undefined =>
  games.reduce((latest, game) => (latest && latest.date > game.date ? latest : game), games.at(0));

function hasLabel(game: ListedGame, label: Exclude<Filter['label'], ''>): boolean {
  if (label === 'noFlags') return isWonWithoutFlags(game);
  return label === 'unaided' ? !isAssisted(game) : labelsOf(game).includes(label);
}

/** Boards and players are offered only while a game has them, so a filter on any other lapses. */
export function offeredFilter(filter: Filter, games: readonly Summary[]): Filter {
  const { board, player } = filter;
  const offersPlayer = (game: Summary): boolean =>
    game.player !== undefined && (player === 'me' || playerKey(game) === player);
  return {
    ...filter,
    board: board && games.some((game) => boardKey(game) === board) ? board : '',
    player: player && games.some(offersPlayer) ? player : '',
  };
}

export const passes = (game: ListedGame, filter: Filter): boolean =>
  (!filter.ruleSet || game.ruleSet === filter.ruleSet) &&
  (!filter.result || game.result === filter.result) &&
  (!filter.label || hasLabel(game, filter.label)) &&
  (!filter.player || playerKey(game) === filter.player) &&
  (!filter.board || game.category.startsWith(`${filter.board} `));

const SORT_KEYS = {
  date: (game) => (game.isUndated ? null : endOf(game)),
  // A quick loss is not a good time.
  time: ({ result, time }) => (result === 'won' ? time : null),
  speed: (game) => (game.result === 'unfinished' ? null : bv3PerSecond(game)),
  efficiency,
} satisfies Record<string, (game: Summary) => number | null>;

export type SortKey = keyof typeof SORT_KEYS;

/** Games without a value for the key come last, whichever way the rest run. */
export function sorted(games: readonly Summary[], key: SortKey, isAscending: boolean): Summary[] {
  const valueOf: (game: Summary) => number | null = SORT_KEYS[key];
  const ranks = Float64Array.from(games, (game) => {
    const value = valueOf(game);
    return value === null ? Number.MAX_VALUE : isAscending ? value : -value;
  });
  const order = games.map((_, index) => index).sort((a, b) => ranks[a] - ranks[b]);
  return order.map((index) => games[index]);
}

/** The best win of each category, smallest board first. A tie goes to the earlier game. */
export function bestGames(games: readonly Summary[], competes = competesForBest): Summary[] {
  const bests = new Map<string, Summary>();
  for (const game of games) {
    if (!competes(game)) continue;
    const best = bests.get(game.category);
    if (!best || (game.time - best.time || game.date - best.date) < 0)
      bests.set(game.category, game);
  }
  return [...bests.values()].sort(
    (a, b) => a.mines - b.mines || a.category.localeCompare(b.category),
  );
}

export const bestGamesWithoutFlags = (
  games: readonly Summary[],
  competes = competesForBest,
): Summary[] => bestGames(games.filter(isWonWithoutFlags), competes);
