<script lang="ts">
  import { shellText } from '#lib/text/shell.ts';
  import Terminal from './Terminal.svelte';
  import Opening from '#lib/ui/shell/Opening.svelte';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';

  const session = useSession();
</script>

<Page title={shellText[preferences.language].pages.console}>
  {#if session.isReady}<Terminal />{:else}<div role="status"><Opening /></div>{/if}
</Page>
