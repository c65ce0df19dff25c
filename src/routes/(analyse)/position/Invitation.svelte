<script lang="ts" module>
  /** It outlasts the dialog, so that neither a mistake nor a stray Escape loses it. */
  let typed = $state('');
</script>

<script lang="ts">
  import { Check, ClipboardPaste, History, Keyboard, Pencil, Sparkles } from 'lucide';
  import { notices } from '#lib/app/notices.svelte.ts';
  import { pictureActor } from '#lib/app/picture.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import type { Receipt } from '#lib/machine/inbox.ts';
  import CellPicture from '#lib/ui/art/CellPicture.svelte';
  import Dialog from '#lib/ui/kit/Dialog.svelte';
  import FilePicker from '#lib/ui/kit/FilePicker.svelte';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { examplePicture } from './example.ts';
  import { positionText } from './text.ts';

  const SAMPLE = '01..\n02F.\n01..';

  const t = $derived(positionText[preferences.language]);
  let box: { readonly title: 'paste' | 'type'; readonly refusal?: Receipt } | undefined =
    $state.raw();

  async function take(files: readonly File[], text: string): Promise<void> {
    const wasOpen = box !== undefined;
    const { inbox } = await import('#lib/app/inbox.svelte.ts');
    inbox.receiveLoose(files, text);
    if (files.length > 0) return;
    await inbox.settled();
    const [refusal] = inbox.context.receipts;
    // A sheet that was left meanwhile stays shut, and the notice gives the reason.
    if (refusal.open || (wasOpen && !box)) return;
    // The reason stands beside the text, where it can be mended.
    notices.dismiss('paste');
    [box, typed] = [{ title: box?.title ?? 'paste', refusal }, text];
  }

  const receive = (files: readonly File[], text = ''): void =>
    void take(files, text).catch(notices.report);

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
    else box = { title: 'paste' };
  }

  /** The page takes in a pasted file by itself. */
  function onpaste({ clipboardData }: ClipboardEvent): void {
    if (clipboardData?.files.length) setTimeout(() => (box = undefined));
  }

  function tryExample(): void {
    examplePicture()
      .then((file) => pictureActor.send({ type: 'open', file }))
      .catch(notices.report);
  }

  function draw(): void {
    sketch.send({ type: 'clear' });
    sketch.send({ type: 'edit' });
    sketch.send({ type: 'choose', tool: 1 });
  }
</script>

<section class="drop-zone">
  <div class="art">
    <CellPicture rows={['01...', '02...', '01...']} side={44} />
    <span><Icon icon={Check} size={26} /></span>
  </div>
  <h2>{t.stuck}</h2>
  <p class="muted">{t.invitation}</p>
  <div class="row centred">
    <FilePicker label={t.choose} primary onpick={receive} />
    <button class="large" onclick={paste}><Icon icon={ClipboardPaste} />{t.paste}</button>
  </div>
  <button class="quiet" onclick={tryExample}><Icon icon={Sparkles} />{t.example}</button>
</section>
<div class="row centred others">
  <button class="quiet" onclick={() => (box = { title: 'type' })}>
    <Icon icon={Keyboard} />{t.type}
  </button>
  <button class="quiet" onclick={draw}><Icon icon={Pencil} />{t.draw}</button>
  {#if sketch.snapshot.can({ type: 'resume' })}
    <button class="quiet" onclick={() => sketch.send({ type: 'resume' })}>
      <Icon icon={History} />{t.last}
    </button>
  {/if}
</div>
{#if box}
  <Dialog title={t[box.title]} onclose={() => (box = undefined)}>
    <p class="muted">{box.title === 'type' ? t.typeHere : t.pasteHere}</p>
    <div class="stack">
      <textarea
        aria-label={t.pasted}
        rows="4"
        placeholder={SAMPLE}
        spellcheck="false"
        autocapitalize="off"
        {onpaste}
        bind:value={typed}></textarea>
      {#if box.refusal}
        <p class="error" role="alert">{box.refusal.text(preferences.language)}</p>
      {/if}
      <button class="primary large" disabled={!typed.trim()} onclick={() => receive([], typed)}>
        {t.openPasted}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  section {
    min-height: min(36rem, 100svh - var(--header) - var(--tabs) - 190px);
  }

  h2 {
    font-size: var(--text-xl);
    font-weight: 900;
    line-height: 1.15;
  }

  section p {
    max-width: 24rem;
    font-size: var(--text-m);
  }

  .art {
    position: relative;
    display: flex;
    margin-bottom: var(--space-m);
    padding: var(--space-s);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    rotate: -3deg;
  }

  /* On the cell that 1-2-1 proves safe. */
  .art span {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    margin: auto;
    border-radius: var(--round);
    background: var(--good);
    color: var(--card);
  }

  .others {
    gap: 0;
    margin-top: var(--space-m);
    color: var(--muted);
  }

  textarea {
    font-family: ui-monospace, Menlo, Consolas, monospace;
    letter-spacing: 0.15em;
  }

  @media (max-height: 500px) {
    section {
      gap: var(--space-s);
      padding-block: var(--space-l);
    }

    .art {
      display: none;
    }
  }
</style>
