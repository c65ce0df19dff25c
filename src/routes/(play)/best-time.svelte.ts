import { bestTime } from '#lib/platform/storage/database.ts';
import { canSetBest, categoryOf } from '#lib/record/record.ts';
import { notices } from '#lib/app/notices.svelte.ts';
import type { Session } from '#lib/app/session.svelte.ts';

export interface BestTime {
  readonly time: number | null;
  /** Whether the game on the board has just set it. */
  readonly isNew: boolean;
}

/** Stands in for storage where that is blocked, until the page closes. */
const unsaved: Record<string, number | undefined> = {};

/** The best time in the current game's category. Call it while a component is set up. */
export function useBestTime(session: Session): BestTime {
  const id = $derived(session.game.header.id);
  const category = $derived(categoryOf(session.game.board, session.game.header.rules));
  let known: { category: string; time: number | null } | undefined = $state.raw();

  // Read as each game begins, so that it is the time to beat and not the game's own.
  $effect(() => {
    if (!id) return;
    const asked = category;
    void session
      .flush()
      .then(() => bestTime(asked))
      .catch((error: unknown) => {
        notices.report(error);
        return unsaved[asked] ?? null;
      })
      .then((time) => asked === category && (known = { category, time }));
  });

  const before = $derived(known?.category === category ? known.time : undefined);
  const isNew = $derived(
    session.state === 'won' &&
      before !== undefined &&
      canSetBest({ ...session.game.header, log: session.game.log }) &&
      session.game.clock.time < (before ?? Infinity),
  );

  $effect(() => {
    if (isNew) unsaved[category] = session.game.clock.time;
  });

  return {
    get time() {
      return isNew ? session.game.clock.time : (before ?? null);
    },
    get isNew() {
      return isNew;
    },
  };
}
