<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { shellText } from '#lib/text/shell.ts';

  const session = useSession();
  const t = $derived(shellText[preferences.language]);
  const { left } = $derived(session.app.context);
</script>

{#if left && session.isReady}
  <p class="muted">
    {t.left}
    <button onclick={() => session.continueGame(left)}>{t.goBack}</button>
  </p>
{/if}
