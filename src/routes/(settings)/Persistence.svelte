<script lang="ts">
  import { askToPersist, isPersisted } from '#lib/platform/storage/persistence.ts';
  import { backupText } from '#lib/text/backup.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const t = $derived(backupText[preferences.language]);
  let answer: 'persisted' | 'notPersisted' | 'declined' = $state('notPersisted');

  async function ask(question: 'persist' | 'persisted'): Promise<void> {
    const isKept = await (question === 'persist' ? askToPersist() : isPersisted());
    answer = isKept ? 'persisted' : question === 'persist' ? 'declined' : 'notPersisted';
  }

  $effect(() => void ask('persisted'));
</script>

<details class="fold">
  <summary>{t.storage}</summary>
  <p class="muted">{t.mayBeCleared}</p>
  <p class="muted">{t.inSafari}</p>
  <p class="note" role="status">{t[answer]}</p>
  {#if answer !== 'persisted'}<button onclick={() => ask('persist')}>{t.persist}</button>{/if}
</details>

<style>
  details {
    margin-top: var(--space-l);
    padding-top: var(--space-s);
    border-top: 1px solid var(--line);
  }

  button {
    margin-top: var(--space-m);
  }
</style>
