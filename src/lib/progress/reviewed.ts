// Pairs games with their cached insights, and says which games have none.
import { INSIGHT_VERSION, type Insight } from '#lib/coach/insight.ts';
import { isQuickToReview } from '#lib/coach/review-size.ts';
import { CAUSES } from '#lib/coach/time-split.ts';
import type { Summary } from '#lib/record/summary.ts';
import { isRestart } from './history.ts';

export interface ReviewedGame {
  readonly game: Summary;
  readonly insight: Insight;
}

export interface Reviews {
  readonly reviewed: readonly ReviewedGame[];
  /** The games whose insight is missing or stale. */
  readonly due: readonly Summary[];
  /** How many are on boards too large to review unasked. */
  readonly tooLarge: number;
}

/** Storage drops the insight of a game that changes. This also catches one that is damaged. */
const fits = (insight: Insight, game: Summary): boolean =>
  insight.version === INSIGHT_VERSION &&
  insight.clicks === game.clicks &&
  Boolean(insight.readings) &&
  CAUSES.reduce((sum, cause) => sum + insight.spent?.[cause], 0) === game.time;

/**
 * Keeps the order of the finished `games`. Of two insights of a game the later counts, and a
 * one-click restart has nothing to review.
 */
export function sortOut(games: readonly Summary[], insights: readonly Insight[]): Reviews {
  const byId = new Map(insights.map((insight) => [insight.id, insight]));
  const reviewed: ReviewedGame[] = [];
  const due: Summary[] = [];
  let tooLarge = 0;
  for (const game of games) {
    if (isRestart(game)) continue;
    const insight = byId.get(game.id);
    if (!isQuickToReview(game)) tooLarge++;
    else if (insight && fits(insight, game)) reviewed.push({ game, insight });
    else due.push(game);
  }
  return { reviewed, due, tooLarge };
}

export const winsOf = (games: readonly ReviewedGame[]): ReviewedGame[] =>
  games.filter(({ game }) => game.result === 'won');
