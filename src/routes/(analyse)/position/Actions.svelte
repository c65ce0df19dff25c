<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { makeRules } from '#lib/core/rules.ts';
  import { makeMine } from '#lib/formats/files/mine.ts';
  import { download } from '#lib/platform/download.ts';
  import { specLabel } from '#lib/text/numbers.ts';
  import { pictureText } from '#lib/text/picture.ts';
  import { positionText } from './text.ts';

  interface Props {
    onclear: () => void;
    onresize: () => void;
    onmend: () => void;
  }

  const { onclear, onresize, onmend }: Props = $props();
  const session = useSession();
  const t = $derived(positionText[preferences.language]);
  const { position, screenshot } = $derived(sketch.draft);

  async function play(): Promise<void> {
    const { width, height, mines, layout } = position;
    if (mines === null) return;
    const rules = makeRules('classic');
    session.begin({ width, height, mines, layout, rules, origin: { kind: 'layout' } });
    await goto(resolve('/'));
  }
</script>

<div class="row actions">
  <button onclick={onclear}>{t.clear}</button>
  <button onclick={onresize}>{t.spec(specLabel(position))}</button>
  <button
    disabled={position.mines === null}
    onclick={() => download('position.mine', makeMine(position))}
  >
    {t.save}
  </button>
  <a class="button" href={resolve('/files/')}>{t.open}</a>
  {#if screenshot}<button onclick={onmend}>{pictureText[preferences.language].mend}</button>{/if}
  {#if position.layout}<button onclick={play}>{t.play}</button>{/if}
</div>
