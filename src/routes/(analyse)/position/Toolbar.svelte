<script lang="ts">
  import {
    Check,
    Crop,
    Eraser,
    Grid3x3,
    Image,
    ImagePlus,
    Link,
    Pencil,
    Play,
    type IconNode,
  } from 'lucide';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { announce } from '#lib/app/announcer.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { makeRules } from '#lib/core/rules.ts';
  import { pictureText } from '#lib/text/picture.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { positionText } from './text.ts';

  interface Props {
    showsPicture: boolean;
    onclear: () => void;
    onresize: () => void;
    onmend: () => void;
    onlink: () => void;
  }

  let { showsPicture = $bindable(), onclear, onresize, onmend, onlink }: Props = $props();
  const session = useSession();
  const t = $derived(positionText[preferences.language]);
  const words = $derived(pictureText[preferences.language]);
  const { position, screenshot } = $derived(sketch.draft);
  const isDrawing = $derived(sketch.snapshot.matches({ desk: 'drawing' }));

  async function play(): Promise<void> {
    const { width, height, mines, layout } = position;
    if (mines === null) return;
    const rules = makeRules('classic');
    session.begin({ width, height, mines, layout, rules, origin: { kind: 'layout' } });
    await goto(resolve('/'));
  }

  function switchDrawing(): void {
    const begins = !isDrawing;
    sketch.send({ type: begins ? 'edit' : 'finish' });
    announce(() => (begins ? t.editing : t.edited));
  }
</script>

{#snippet tool(icon: IconNode, name: string, onclick: () => void, isOn?: boolean)}
  <button class="quiet" aria-pressed={isOn} {onclick}><Icon {icon} />{name}</button>
{/snippet}

<div class="toolbar">
  {@render tool(ImagePlus, t.another, () => sketch.send({ type: 'leave' }))}
  {#if screenshot}
    {@render tool(Image, words.compare, () => (showsPicture = !showsPicture), showsPicture)}
  {/if}
  {#if isDrawing}
    {@render tool(Eraser, t.clear, onclear)}
    {@render tool(Grid3x3, t.resize, onresize)}
  {:else}
    {#if screenshot}{@render tool(Crop, words.mend, onmend)}{/if}
    {#if position.layout}{@render tool(Play, t.play, play)}{/if}
    {@render tool(Link, t.link, onlink)}
  {/if}
  {@render tool(isDrawing ? Check : Pencil, isDrawing ? t.finish : t.edit, switchDrawing)}
</div>

<style>
  div {
    display: flex;
    grid-area: toolbar;
  }

  button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-xs);
    font-size: var(--text-xs);
  }
</style>
