<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { shellText } from '#lib/text/shell.ts';

  const session = useSession();
  const t = $derived(shellText[preferences.language]);
  const { left } = $derived(session.app.context);
</script>

{#if left && session.isReady}
  <div>
    <span class="muted">{t.left}</span>
    <button onclick={() => session.continueGame(left)}>{t.goBack}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4px 0.5rem;
    line-height: 1.3;
  }

  span {
    flex: 0 1 auto;
  }

  button {
    flex: none;
    padding: 0 var(--space-m);
    font-size: var(--text-s);
  }
</style>
