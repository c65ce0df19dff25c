<script lang="ts">
  import { filesText } from '#lib/text/files.ts';
  import { shellText } from '#lib/text/shell.ts';
  import Page from '#lib/ui/shell/Page.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';
  import { inbox } from '#lib/app/inbox.svelte.ts';
  import Backup from '../Backup.svelte';
  import Persistence from '../Persistence.svelte';
  import Receipts from '#lib/ui/shell/Receipts.svelte';

  const { language } = $derived(preferences);
  const t = $derived(filesText[language]);
  let pasted = $state('');
</script>

<Page title={shellText[language].pages.files}>
  <section class="card">
    <h2>{t.openFiles}</h2>
    <p>{t.formats}</p>
    <FilePicker label={t.choose} primary onpick={inbox.receive} />
    <label class="muted" for="pasted">{t.paste}</label>
    <div class="row">
      <textarea id="pasted" rows="2" spellcheck="false" bind:value={pasted}></textarea>
      <button disabled={!pasted.trim()} onclick={() => inbox.receiveText(pasted)}>
        {t.open}
      </button>
    </div>
  </section>
  <Receipts />
  <Backup />
  <Persistence />
</Page>

<style>
  label {
    display: block;
    margin-top: 1rem;
  }

  textarea {
    flex: 1;
    min-width: 0;
  }
</style>
