<script lang="ts">
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { sketch } from '#lib/app/sketch.svelte.ts';
  import { SIDES, type Side } from '#lib/core/sides.ts';
  import { PALETTES } from '#lib/ui/art/palettes.ts';
  import type { Viewport } from '#lib/ui/board/view/viewport.ts';
  import { positionText } from './text.ts';

  /** `suggested` are those that the advice speaks of. */
  const { view, suggested }: { view: Viewport; suggested: readonly Side[] } = $props();
  const t = $derived(positionText[preferences.language]);
  const { openSides = [] } = $derived(sketch.draft.position);
</script>

<div
  style:--cell="{view.side}px"
  style:--x="{view.x}px"
  style:--y="{view.y}px"
  style:--covered={PALETTES[preferences.theme].covered}
>
  {#each SIDES as side (side)}
    {const isOpen = $derived(openSides.includes(side))}
    <button
      class={{ suggested: suggested.includes(side) }}
      data-side={side}
      aria-label={t.openSide(side)}
      aria-pressed={isOpen}
      title={t.turnSide(isOpen)}
      onclick={() => sketch.send({ type: 'turn', side })}
    ></button>
  {/each}
</div>

<style>
  div button[data-side] {
    position: absolute;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: var(--space-xs);
    background: none;
    box-shadow: none;
  }

  [data-side='top'] {
    --away: to top;
    --wall: auto 0 4px;
    inset: calc(-1 * var(--rim)) 0 100%;
  }

  [data-side='bottom'] {
    --away: to bottom;
    --wall: 4px 0 auto;
    inset: 100% 0 calc(-1 * var(--rim));
  }

  [data-side='left'] {
    --away: to left;
    --wall: 0 4px 0 auto;
    inset: 0 100% 0 calc(-1 * var(--rim));
  }

  [data-side='right'] {
    --away: to right;
    --wall: 0 auto 0 4px;
    inset: 0 calc(-1 * var(--rim)) 0 100%;
  }

  :is([data-side='top'], [data-side='bottom']) {
    --along: to right;
    --tiles: var(--x) 0 / var(--cell) 100%;
    width: 100%;
    height: var(--rim);
  }

  :is([data-side='left'], [data-side='right']) {
    --along: to bottom;
    --tiles: 0 var(--y) / 100% var(--cell);
    width: var(--rim);
    height: 100%;
  }

  button::before {
    content: '';
    position: absolute;
  }

  [aria-pressed='false']::before {
    inset: var(--wall);
    border: 1.5px solid var(--muted);
    border-radius: var(--round);
    opacity: 0.5;
  }

  /* One more row of cells, fading out. */
  [aria-pressed='true']::before {
    inset: 1px;
    background: linear-gradient(var(--along), #0000 4%, var(--covered) 4% 96%, #0000 96%)
      var(--tiles);
    mask: linear-gradient(var(--away), #000c, #0000);
  }

  div button[data-side]:not(:focus-visible) {
    outline: 2px var(--outline, none) var(--stroke);
    outline-offset: -2px;
  }

  .suggested {
    --outline: dashed;
  }

  /* After a touch, a hover would stay. */
  @media (hover: hover) {
    button:hover {
      --outline: dashed;
    }
  }
</style>
