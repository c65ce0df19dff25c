<script lang="ts">
  import { backupFiles } from '#lib/app/backup-files.ts';
  import { inbox } from '#lib/app/inbox.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { download } from '#lib/platform/download.ts';
  import type { Exported } from '#lib/platform/storage/backups.ts';
  import { backupText } from '#lib/text/backup.ts';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';
  import Persistence from './Persistence.svelte';

  const session = useSession();
  const t = $derived(backupText[preferences.language]);
  let exporting: Promise<Exported> | undefined = $state.raw();

  async function exportAll(): Promise<Exported> {
    const exported = await backupFiles(session);
    for (const file of exported.files) download(file.name, file);
    return exported;
  }
</script>

<section class="card">
  <h2>{t.backup}</h2>
  <p class="muted">{t.backupNote}</p>
  <div class="row">
    {#await exporting}
      <button disabled>{t.working}</button>
    {:then}
      <button onclick={() => (exporting = exportAll())}>{t.exportBackup}</button>
    {/await}
    <FilePicker label={t.importBackup} onpick={inbox.receive} />
  </div>
  <div role="status">
    {#await exporting then exported}
      {#if exported?.isWhole}<p class="muted">{t.exported(exported.games)}</p>
      {:else if exported}<p class="error">{t.exportedInPart(exported.games)}</p>{/if}
    {/await}
  </div>
  <Persistence />
</section>
