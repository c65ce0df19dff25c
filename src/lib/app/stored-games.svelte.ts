import { untrack } from 'svelte';
import { mendSummaries, readSummaries } from '#lib/platform/storage/summaries.ts';
import { withRepeats, type ListedGame } from '#lib/record/labels.ts';
import { notices } from './notices.svelte.ts';
import { useSession } from './session.svelte.ts';

export interface StoredGames {
  /** Undefined until they have been read. */
  readonly list: readonly ListedGame[] | undefined;
  reload(): Promise<void>;
}

let imports = $state(0);

/** Makes every list that is showing read the games again. */
export const noteImport = (): void => void imports++;

/** The summary of every stored game. Call it while a component is set up. */
export function useStoredGames(): StoredGames {
  const session = useSession();
  let list: readonly ListedGame[] | undefined = $state.raw();

  async function reload(): Promise<void> {
    try {
      await session.flush();
      list = withRepeats(await readSummaries());
      if (await mendSummaries(list, notices.report)) list = withRepeats(await readSummaries());
    } catch (error) {
      list ??= [];
      notices.report(error);
    }
  }

  $effect(() => {
    void imports;
    void untrack(reload);
  });
  return {
    get list() {
      return list;
    },
    reload,
  };
}
