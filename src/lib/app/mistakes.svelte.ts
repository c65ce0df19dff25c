import { untrack } from 'svelte';
import { isQuickToReview } from '#lib/coach/review-size.ts';
import { ask } from '#lib/platform/worker/client.ts';
import { isClaimed } from '#lib/progress/claims.ts';
import { isRestart } from '#lib/progress/history.ts';
import { RECENT_GAMES } from '#lib/progress/samples.ts';
import { countsInStatistics } from '#lib/progress/statistics.ts';
import { gameEntryId } from '#lib/training/schedule.ts';
import { endOf, type Summary } from '#lib/record/summary.ts';
import { preferences } from './preferences.svelte.ts';
import { useWork } from './request.svelte.ts';
import { training } from './training.svelte.ts';

export interface MistakeSearch {
  readonly isDone: boolean;
  readonly hasFailed: boolean;
  retry(): void;
}

/** Resolves to how many games the log has taken in. */
async function addMistakes(
  games: readonly Summary[],
  options: { signal: AbortSignal },
): Promise<number> {
  const ids = games.map(({ id }) => id);
  const found = await ask('mistakes', ids, options);
  const facts = games.flatMap((game, index) => {
    const mistakes = found[index];
    const [id, date] = [gameEntryId(game.id), Math.max(0, Math.round(endOf(game)))];
    return mistakes ? { id, date, kind: 'game' as const, player: game.player, mistakes } : [];
  });
  training.addPast(facts);
  return facts.length;
}

/**
 * Adds the mistakes of the player's latest games to the training log, and those of the `wanted`
 * game. Call it while a component is set up.
 */
export function useMistakes(
  games: () => readonly Summary[] | undefined,
  wanted: () => string | undefined,
): MistakeSearch {
  const isLoaded = $derived(training.log !== undefined);
  const wantedId = $derived(wanted());
  const unsearched = $derived.by(() => {
    const finished = games()?.filter(
      (game) => game.result !== 'unfinished' && isQuickToReview(game),
    );
    if (!finished || !isLoaded) return undefined;
    const { claimedNames } = untrack(() => preferences.settings);
    const latest = finished
      .filter(
        (game) => (countsInStatistics(game) || isClaimed(game, claimedNames)) && !isRestart(game),
      )
      .sort((a, b) => endOf(a) - endOf(b))
      .slice(-RECENT_GAMES);
    const log = untrack(() => training.log) ?? [];
    const isSearched = (game: Summary): boolean =>
      log.some(({ id }) => id === gameEntryId(game.id));
    return finished.filter(
      (game) => (game.id === wantedId || latest.includes(game)) && !isSearched(game),
    );
  });
  const search = useWork(
    'mistakes',
    () => (unsearched?.length ? unsearched : undefined),
    addMistakes,
  );

  return {
    get isDone() {
      return unsearched !== undefined && (unsearched.length === 0 || search.answer !== undefined);
    },
    get hasFailed() {
      return search.hasFailed;
    },
    retry: search.retry,
  };
}
