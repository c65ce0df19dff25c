<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { CELL_SIZES } from '#lib/formats/settings.ts';
  import { settingsText } from './text.ts';
  import CellPicture from '#lib/ui/art/CellPicture.svelte';
  import Setting from '#lib/ui/kit/Setting.svelte';
  import Slider from './Slider.svelte';

  const FIRST_SIZE = 32;

  const t = $derived(settingsText[preferences.language]);
  const { cellSize } = $derived(preferences.settings);
  /** What the size was when it was switched off. */
  let lastSize = $state(FIRST_SIZE);
  const size = $derived(cellSize || lastSize);

  function fix(isFixed: boolean): void {
    lastSize = size;
    preferences.change({ cellSize: isFixed ? size : 0 });
  }
</script>

<Setting name={t.fixedSize} note={t.fixedSizeNote}>
  {#snippet children(ids)}
    <input
      type="checkbox"
      role="switch"
      aria-labelledby={ids.name}
      aria-describedby={ids.note}
      bind:checked={() => cellSize > 0, fix}
    />
  {/snippet}
</Setting>
<Slider
  name={t.cellSize}
  text={cellSize ? t.pixels(cellSize) : t.fits}
  range={CELL_SIZES}
  disabled={!cellSize}
  bind:value={() => size, (value) => preferences.change({ cellSize: value })}
/>
<!-- As tall as the largest cell, so that nothing below it moves. -->
<div style:height="{CELL_SIZES.most}px"><CellPicture rows={['12F.']} side={size} /></div>

<style>
  div {
    display: grid;
    place-items: center;
    margin-bottom: 0.6rem;
  }
</style>
