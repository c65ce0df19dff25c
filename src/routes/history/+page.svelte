<script lang="ts">
  import HistoryPage from '#lib/ui/history/HistoryPage.svelte';
  import type { Snapshot } from './$types';

  let page: HistoryPage;

  /** What was chosen on the page comes back with Back and after a reload. */
  export const snapshot: Snapshot<ReturnType<typeof page.capture>> = {
    capture: () => page.capture(),
    restore: (kept) => page.restore(kept),
  };
</script>

<HistoryPage bind:this={page} />
