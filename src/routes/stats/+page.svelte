<script lang="ts">
  import StatsPage from '#lib/ui/stats/StatsPage.svelte';
  import type { Snapshot } from './$types';

  let page: StatsPage;

  /** What was chosen on the page comes back with Back and after a reload. */
  export const snapshot: Snapshot<ReturnType<typeof page.capture>> = {
    capture: () => page.capture(),
    restore: (kept) => page.restore(kept),
  };
</script>

<StatsPage bind:this={page} />
