import { bestTime } from '#lib/platform/storage/database.ts';
import { canSetBest, categoryOf } from '#lib/record/record.ts';
import { competesForBest, summarise } from '#lib/record/summary.ts';
import { notices } from '#lib/app/notices.svelte.ts';
import { useWork } from '#lib/app/request.svelte.ts';
import { gameChanges, type Session } from '#lib/app/session.svelte.ts';

export interface BestTime {
  readonly time: number | null;
  /** Whether the game on the board has just set it. */
  readonly isNew: boolean;
}

/** Where storage cannot be read, the wins that the saver still holds stand in for it. */
async function timeToBeat(session: Session, id: string, category: string): Promise<number | null> {
  try {
    await session.flush();
    return await bestTime(category, id);
  } catch (error) {
    notices.report(error);
    const times = session.unsaved
      .map(summarise)
      .filter((game) => game.id !== id && game.category === category && competesForBest(game))
      .map(({ time }) => time);
    return times.length > 0 ? Math.min(...times) : null;
  }
}

/** The best time in the current game's category. Call it while a component is set up. */
export function useBestTime(session: Session): BestTime {
  const id = $derived(session.game.header.id);
  const category = $derived(categoryOf(session.game.board, session.game.header.rules));
  const isWon = $derived(session.state === 'won');

  // Read again at a win, since a tab of an older release tells of no change.
  const request = useWork(
    'bestTime',
    () => (id ? { id, category, isWon, changes: gameChanges.count } : undefined),
    async (game) => ({ ...game, time: await timeToBeat(session, game.id, game.category) }),
  );
  const known = $derived(request.latest);
  const before = $derived(known?.category === category ? known.time : undefined);
  const isNew = $derived(
    isWon &&
      before !== undefined &&
      canSetBest({ ...session.game.header, log: session.game.log }) &&
      session.game.clock.time < (before ?? Infinity),
  );

  return {
    get time() {
      return isNew ? session.game.clock.time : (before ?? null);
    },
    get isNew() {
      return isNew;
    },
  };
}
