import { isQuickToReview } from '#lib/coach/review-size.ts';
import { PRESETS, specOf, type Spec } from '#lib/core/spec.ts';
import type { Settings } from '#lib/formats/settings.ts';
import { isSquares } from '#lib/core/grid.ts';
import { boardKey } from '#lib/record/record.ts';
import { historyOf, ownGames } from '#lib/progress/own-games.ts';
import type { Summary } from '#lib/record/summary.ts';

const suits = (board: Spec): boolean => isSquares(board) && isQuickToReview(board);

/** The board that is `wanted`, or else the one that Train advises on, and its history. */
export function sprintGames(
  stored: readonly Summary[],
  { claimedNames, board }: Settings,
  wanted: Spec | undefined,
): { spec: Spec; history: Summary[] } {
  const history = historyOf(
    ownGames(stored, claimedNames).filter((game) =>
      wanted ? boardKey(game) === boardKey(wanted) : suits(game),
    ),
  );
  const chosen = suits(board) ? board : PRESETS.expert;
  return { spec: specOf(wanted ?? history.at(0) ?? chosen), history };
}
