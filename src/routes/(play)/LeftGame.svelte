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
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 0.5rem;
    width: min(100%, 20rem);
    line-height: 1.3;
  }

  span {
    flex: 1 1 8rem;
  }

  button {
    padding: 0 0.6rem;
  }
</style>
