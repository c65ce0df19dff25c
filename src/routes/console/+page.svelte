<script lang="ts">
  import { shellText } from '#lib/text/shell.ts';
  import Terminal from '#lib/ui/console/Terminal.svelte';
  import { followGameLinks } from '#lib/ui/shell/address.ts';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/ui/shell/preferences.svelte.ts';
  import { useSession } from '#lib/ui/shell/session.svelte.ts';

  const session = useSession();

  followGameLinks(session);
</script>

<Page title={shellText[preferences.language].pages.console} wide>
  {#if session.isReady}<Terminal />{/if}
</Page>
