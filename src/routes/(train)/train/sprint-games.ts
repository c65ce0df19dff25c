import { isQuickToReview } from '#lib/coach/review-size.ts';
import { PRESETS, specOf, type Spec } from '#lib/core/spec.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { isClaimed } from '#lib/progress/claims.ts';
import { boardKey, isRestart } from '#lib/progress/history.ts';
import { RECENT_GAMES } from '#lib/progress/samples.ts';
import { countsInStatistics } from '#lib/progress/statistics.ts';
import { endOf, type Summary } from '#lib/record/summary.ts';

/** A game of the kind that the latest are mostly of. Of two kinds the later wins. */
function usualOf(
  games: readonly Summary[],
  kindOf: (game: Summary) => string,
): Summary | undefined {
  const latest = games.slice(-RECENT_GAMES);
  const countOf = (game: Summary): number =>
    latest.filter((other) => kindOf(other) === kindOf(game)).length;
  return latest.toSorted((a, b) => countOf(a) - countOf(b)).at(-1);
}

/** The board that is `wanted`, or else the usual one, and the player's games on it under their usual rules. */
export function sprintGames(
  stored: readonly Summary[],
  { claimedNames, board }: Settings,
  wanted: Spec | undefined,
): { spec: Spec; games: Summary[] } {
  const own = stored
    .filter((game) => countsInStatistics(game) || isClaimed(game, claimedNames))
    .filter((game) => game.result !== 'unfinished' && !isRestart(game) && isQuickToReview(game))
    .sort((a, b) => endOf(a) - endOf(b));
  const chosen = isQuickToReview(board) ? board : PRESETS.expert;
  const spec = specOf(wanted ?? usualOf(own, boardKey) ?? chosen);
  const onBoard = own.filter((game) => boardKey(game) === boardKey(spec));
  const usual = usualOf(onBoard, ({ ruleSet }) => ruleSet);
  return { spec, games: onBoard.filter(({ ruleSet }) => ruleSet === usual?.ruleSet) };
}
