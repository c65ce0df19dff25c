// One history for each kind of game: those played here and those claimed, together.
import { sumOf } from '#lib/core/numbers.ts';
import { presetOf } from '#lib/core/spec.ts';
import { isAssisted, type ListedGame } from '#lib/record/labels.ts';
import { endOf, type Summary } from '#lib/record/summary.ts';
import { isClaimed } from './claims.ts';
import { isRestart } from './history.ts';
import { RECENT_GAMES } from './samples.ts';
import { byKind, countsInStatistics, kindOf } from './statistics.ts';

const LATELY_GAMES = 100;
/** A game takes a moment to start, however short its clock. */
const STARTING_MS = 2000;

export const isFinished = ({ result }: Summary): boolean => result !== 'unfinished';

export const ownGames = (games: readonly Summary[], claimedNames: readonly string[]): Summary[] =>
  games.filter((game) => countsInStatistics(game) || isClaimed(game, claimedNames));

const finishedInOrder = (games: readonly Summary[]): Summary[] =>
  games.filter(isFinished).sort((a, b) => endOf(a) - endOf(b));

/** The kind on which the most time went lately. By count, quick losses and small boards would win. */
export function mainKind(games: readonly Summary[]): string | undefined {
  const kinds = byKind(finishedInOrder(games).slice(-LATELY_GAMES));
  const times = kinds.map((kind) => sumOf(kind, ({ time }) => time + STARTING_MS));
  const most = kinds[times.indexOf(Math.max(...times))];
  return most && kindOf(most[0]);
}

/** The finished games of a kind, in order of play. Assisted ones count only where there are no others. */
export function historyOf(own: readonly Summary[], kind = mainKind(own)): Summary[] {
  const games = finishedInOrder(own.filter((game) => kindOf(game) === kind));
  const unaided = games.filter((game) => !isAssisted(game));
  return unaided.length > 0 ? unaided : games;
}

/** The part of a history that advice rests on: its latest games, and its latest wins. */
export function recentGames(history: readonly Summary[]): Summary[] {
  const games = history.filter((game) => !isRestart(game));
  const wins = new Set(games.filter(({ result }) => result === 'won').slice(-RECENT_GAMES));
  return games.filter((game, at) => at >= games.length - RECENT_GAMES || wins.has(game));
}

/** The larger of the two boards that the player has won unaided, which the course need not teach. */
export function largestWin(
  games: readonly ListedGame[],
  claimedNames: readonly string[],
): 'expert' | 'intermediate' | undefined {
  const wins = [
    ...ownGames(games, claimedNames),
    ...games.filter(({ origin }) => origin === 'daily'),
  ].filter((game) => game.result === 'won' && !isAssisted(game));
  return (['expert', 'intermediate'] as const).find((preset) =>
    wins.some((game) => presetOf(game) === preset),
  );
}
