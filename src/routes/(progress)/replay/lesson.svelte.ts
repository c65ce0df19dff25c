import { useAdvice } from '#lib/app/advice.svelte.ts';
import { preferences } from '#lib/app/preferences.svelte.ts';
import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
import type { Review } from '#lib/coach/review.ts';
import type { Whose } from '#lib/progress/claims.ts';
import { reviewedGap, type GameGap } from '#lib/progress/game-gap.ts';
import { historyOf, ownGames } from '#lib/progress/own-games.ts';
import { kindOf } from '#lib/progress/statistics.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { summarise } from '#lib/record/summary.ts';

export interface Lesson {
  readonly isSettled: boolean;
  readonly solvedBv3: number;
  /** Undefined where there is nobody to compare the game with. */
  readonly gap: GameGap | undefined;
}

/** What this game shows of the advice that Progress gives. Call it while a component is set up. */
export function useLesson(
  record: GameRecord,
  whose: () => Whose,
  review: () => Review | undefined,
): Lesson {
  const game = summarise(record);
  const stored = useStoredGames();
  const adviser = useAdvice(() =>
    whose() === 'own'
      ? stored.list &&
        historyOf(ownGames(stored.list, preferences.settings.claimedNames), kindOf(game))
      : [],
  );
  const insight = $derived(review()?.insight);
  const isSettled = $derived(whose() !== 'own' || adviser.isSettled);
  const gap = $derived(
    insight && isSettled && game.solvedBv3 > 0
      ? reviewedGap({ game, insight }, adviser.advice)
      : undefined,
  );
  return {
    solvedBv3: game.solvedBv3,
    get isSettled() {
      return isSettled;
    },
    get gap() {
      return gap;
    },
  };
}
