import { onMount } from 'svelte';
import { mendSummaries, readSummaries } from '#lib/platform/storage/summaries.ts';
import type { Summary } from '#lib/record/summary.ts';
import { notices } from './notices.svelte.ts';
import { useSession } from './session.svelte.ts';

export interface StoredGames {
  /** Undefined until they have been read. */
  readonly list: readonly Summary[] | undefined;
  reload(): Promise<void>;
}

/** The summary of every stored game. Call it while a component is set up. */
export function useStoredGames(): StoredGames {
  const session = useSession();
  let list: readonly Summary[] | undefined = $state.raw();

  async function reload(): Promise<void> {
    try {
      await session.flush();
      list = await readSummaries();
      if (await mendSummaries(list, notices.report)) list = await readSummaries();
    } catch (error) {
      list ??= [];
      notices.report(error);
    }
  }

  onMount(reload);
  return {
    get list() {
      return list;
    },
    reload,
  };
}
