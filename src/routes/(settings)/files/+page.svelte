<script lang="ts">
  import { FolderOpen } from 'lucide';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { filesText } from '#lib/text/files.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';
  import { inbox } from '#lib/app/inbox.svelte.ts';
  import Backup from '../Backup.svelte';
  import Receipts from '#lib/ui/shell/Receipts.svelte';

  const { language } = $derived(preferences);
  const t = $derived(filesText[language]);
  let pasted = $state('');
</script>

<Page title={shellText[language].pages.files}>
  <div class="columns">
    <div class="stack">
      <section class="card stack">
        <div class="drop-zone">
          <Icon icon={FolderOpen} size={48} />
          <h2>{t.openFiles}</h2>
          <FilePicker label={t.choose} primary onpick={inbox.receive} />
        </div>
        <label class="muted" for="pasted">{t.paste}</label>
        <div class="row">
          <textarea id="pasted" rows="2" spellcheck="false" bind:value={pasted}></textarea>
          <button disabled={!pasted.trim()} onclick={() => inbox.receiveText(pasted)}>
            {t.open}
          </button>
        </div>
        <details class="fold">
          <summary>{t.whichFiles}</summary>
          <p class="muted">{t.formats}</p>
        </details>
      </section>
      <Receipts />
    </div>
    <Backup />
  </div>
</Page>

<style>
  textarea {
    flex: 1;
    min-width: 0;
  }
</style>
