<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import type { Message } from '#lib/machine/sharing.ts';
  import { wholeText } from '#lib/platform/sharing.ts';
  import { shareText } from '#lib/text/share.ts';

  const { message }: { message: Message } = $props();
  const t = $derived(shareText[preferences.language]);

  function select(box: HTMLTextAreaElement): void {
    box.focus();
    box.select();
  }
</script>

<p>{t.copyByHand}</p>
<textarea
  readonly
  rows="8"
  aria-label={t.message}
  value={wholeText(message)}
  onfocus={({ currentTarget }) => currentTarget.select()}
  {@attach select}></textarea>

<style>
  p {
    margin: 0 0 var(--space-s);
  }

  textarea {
    width: 100%;
    max-height: 50dvh;
    padding: var(--space-m);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    field-sizing: content;
    resize: none;
  }
</style>
