import { untrack } from 'svelte';
import { journalledGames } from '#lib/platform/storage/journal.ts';
import { readGame } from '#lib/platform/storage/library.ts';
import { mendSummaries, readSummaries } from '#lib/platform/storage/summaries.ts';
import { isSharedBoard, withRepeats, type ListedGame } from '#lib/record/labels.ts';
import type { GameRecord } from '#lib/record/record.ts';
import { summarise, withLoose, type Summary } from '#lib/record/summary.ts';
import { notices } from './notices.svelte.ts';
import { gameChanges, useSession, type Session } from './session.svelte.ts';

export interface StoredGames {
  /** Undefined until they have been read. */
  readonly list: readonly ListedGame[] | undefined;
  reload(): Promise<void>;
}

/** The summary of every stored game. Call it while a component is set up. */
export function useStoredGames(): StoredGames {
  const session = useSession();
  let list: readonly ListedGame[] | undefined = $state.raw();

  /** With the games that storage has not taken, which are the player's all the same. */
  function show(stored: readonly Summary[]): void {
    const loose = [...journalledGames(), ...session.unsaved].map(summarise);
    list = withRepeats(withLoose(stored, loose));
  }

  async function reload(): Promise<void> {
    let stored: Summary[] = [];
    try {
      await session.flush();
      show((stored = await readSummaries(notices.report)));
      if (await mendSummaries(stored, notices.report)) show(await readSummaries());
    } catch (error) {
      show(stored);
      notices.report(error);
    }
  }

  $effect(() => {
    void gameChanges.count;
    void untrack(reload);
  });
  return {
    get list() {
      return list;
    },
    reload,
  };
}

/** A game of the history, also one that storage has not taken yet. */
export async function ownRecord(session: Session, id: string): Promise<GameRecord> {
  if (id === session.game.header.id) return session.record;
  return session.unsaved.find((game) => game.id === id) ?? readGame(id);
}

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
