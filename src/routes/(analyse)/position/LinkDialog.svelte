<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import {
    makePositionCode,
    MOST_POSITION_LETTERS,
    POSITION_MARK,
  } from '#lib/formats/position-link.ts';
  import { makeMine } from '#lib/formats/files/mine.ts';
  import { download } from '#lib/platform/download.ts';
  import { positionText } from './text.ts';
  import CopyField from '#lib/ui/kit/CopyField.svelte';
  import Dialog from '#lib/ui/kit/Dialog.svelte';

  /** A link does not carry the `doubt` along, so its sender is reminded of it. */
  const { doubt, onclose }: { doubt: string; onclose: () => void } = $props();
  const t = $derived(positionText[preferences.language]);
  const link = $derived(
    location.origin + location.pathname + POSITION_MARK + makePositionCode(sketch.draft.position),
  );
</script>

<Dialog title={t.linkTitle} {onclose}>
  {#if link.length > MOST_POSITION_LETTERS}
    <p>{t.linkTooLong}</p>
  {:else}
    <p>{t.aboutLink}</p>
    {#if doubt}<p class="error">{doubt}</p>{/if}
    <CopyField text={link} name={t.link} action={t.copyLink} />
  {/if}
  <button
    disabled={sketch.draft.position.mines === null}
    onclick={() => download('position.mine', makeMine(sketch.draft.position))}
  >
    {t.save}
  </button>
</Dialog>
