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

<section class="card">
  <h2>{t.storage}</h2>
  <p>{t.mayBeCleared}</p>
  <p>{t.inSafari}</p>
  <p class="muted" role="status">{t[answer]}</p>
  {#if answer !== 'persisted'}<button onclick={() => ask('persist')}>{t.persist}</button>{/if}
</section>
