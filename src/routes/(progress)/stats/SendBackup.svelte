<script lang="ts">
  import { MonitorSmartphone } from 'lucide';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { download } from '#lib/platform/download.ts';
  import { openSheet, takesFiles } from '#lib/platform/sharing.ts';
  import type { Exported } from '#lib/platform/storage/backups.ts';
  import { backupText } from '#lib/text/backup.ts';
  import { shareText } from '#lib/text/share.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';

  const session = useSession();
  const t = $derived({ ...shareText[preferences.language], ...backupText[preferences.language] });
  let sending: Promise<(Exported & { isSaved: boolean }) | undefined> | undefined = $state.raw();

  /** A sheet may refuse this kind of file only once it is asked, and then the file is saved. */
  async function send(): NonNullable<typeof sending> {
    const { backupFiles } = await import('#lib/app/backup-files.ts');
    const { files, ...exported } = await backupFiles(session);
    const isSent = takesFiles(files) ? await openSheet({ files }).catch(() => null) : null;
    if (isSent === null) for (const file of files) download(file.name, file);
    return isSent === false ? undefined : { ...exported, isSaved: !isSent };
  }
</script>

<div class="stack">
  {#await sending}
    <button class="quiet" disabled>{t.working}</button>
  {:then}
    <button class="quiet" onclick={() => (sending = send())}>
      <Icon icon={MonitorSmartphone} />{t.sendBackup}
    </button>
  {/await}
  <div role="status">
    {#await sending then sent}
      {#if sent?.isWhole}<p class="muted">{t.exported(sent.games)} {t.backupSent(sent.isSaved)}</p>
      {:else if sent}<p class="error">{t.exportedInPart(sent.games)}</p>{/if}
    {/await}
  </div>
</div>

<style>
  .stack {
    justify-items: center;
    gap: 0;
    margin-top: var(--space-m);
    text-align: center;
  }

  p {
    max-width: 30rem;
    margin: 0;
  }
</style>
