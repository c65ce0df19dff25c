<script lang="ts">
  import type { Snippet } from 'svelte';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { positionText } from './text.ts';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';

  const { primary, children }: { primary: boolean; children?: Snippet } = $props();
  const t = $derived(positionText[preferences.language]);
  /** The position that was showing as the box for pasting opened. The next one closes it. */
  let pastingOver: unknown = $state.raw();
  let pasted = $state('');

  function receive(files: readonly File[], text = ''): void {
    pastingOver = undefined;
    import('#lib/app/inbox.svelte.ts')
      .then(({ inbox }) => inbox.receiveLoose(files, text))
      .catch(notices.report);
  }

  async function readClipboard(): Promise<[File[], string] | undefined> {
    const [item] = await navigator.clipboard.read();
    const image = item.types.find((type) => type.startsWith('image/'));
    const text = item.types.includes('text/plain')
      ? await (await item.getType('text/plain')).text()
      : '';
    const files = image ? [new File([await item.getType(image)], t.paste, { type: image })] : [];
    return image || text.trim() ? [files, text] : undefined;
  }

  /** A browser that keeps its clipboard to itself still lets the player paste into a box. */
  async function paste(): Promise<void> {
    const content = await readClipboard().catch(() => undefined);
    if (content) receive(...content);
    else [pastingOver, pasted] = [sketch.draft, ''];
  }

  /** The page takes in a pasted file by itself. */
  function onpaste({ clipboardData }: ClipboardEvent): void {
    if (clipboardData?.files.length) setTimeout(() => (pastingOver = undefined));
  }
</script>

<div class="row sources">
  <FilePicker label={t.choose} {primary} onpick={receive} />
  <button onclick={paste}>{t.paste}</button>
  {@render children?.()}
</div>
{#if pastingOver === sketch.draft}
  <Dialog title={t.paste} onclose={() => (pastingOver = undefined)}>
    <p>{t.pasteHere}</p>
    <textarea aria-label={t.pasted} rows="4" spellcheck="false" {onpaste} bind:value={pasted}
    ></textarea>
    <button class="primary" disabled={!pasted.trim()} onclick={() => receive([], pasted)}>
      {t.openPasted}
    </button>
  </Dialog>
{/if}

<style>
  textarea {
    display: block;
    width: 100%;
    margin-bottom: 0.75rem;
  }
</style>
