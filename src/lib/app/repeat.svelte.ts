import { isSharedBoard } from '#lib/record/labels.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { useStoredGames } from './stored-games.svelte.ts';

/** Whether a daily board or challenge had been met before. Call it while a component is set up. */
export function useRepeat({ id, origin }: Pick<GameRecord, 'id' | 'origin'>): {
  readonly current: boolean;
} {
  const stored = isSharedBoard(origin.kind) ? useStoredGames() : undefined;
  return {
    get current() {
      return stored?.list?.find((game) => game.id === id)?.isRepeat ?? false;
    },
  };
}
