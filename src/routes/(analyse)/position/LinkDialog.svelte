<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { isPart } from '#lib/core/sides.ts';
  import { draftCode } from '#lib/formats/draft.ts';
  import { MOST_POSITION_LETTERS, POSITION_MARK } from '#lib/formats/position-link.ts';
  import { makeMine } from '#lib/formats/files/mine.ts';
  import { download } from '#lib/platform/download.ts';
  import { positionText } from './text.ts';
  import CopyField from '#lib/ui/kit/CopyField.svelte';
  import Dialog from '#lib/ui/kit/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const t = $derived(positionText[preferences.language]);
  const link = $derived(
    location.origin + location.pathname + POSITION_MARK + draftCode(sketch.draft),
  );
</script>

<Dialog title={t.linkTitle} {onclose}>
  {#if link.length > MOST_POSITION_LETTERS}
    <p>{t.linkTooLong}</p>
  {:else}
    <p>{t.aboutLink}</p>
    <CopyField text={link} name={t.link} action={t.copyLink} />
  {/if}
  <button
    disabled={sketch.draft.position.mines === null || isPart(sketch.draft.position)}
    onclick={() => download('position.mine', makeMine(sketch.draft.position))}
  >
    {t.save}
  </button>
</Dialog>
