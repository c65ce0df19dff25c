<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from '#lib/core/grid.ts';

  const { children }: { children: Snippet<[Size | undefined]> } = $props();
  let width = $state(0);
  let height = $state(0);
  const room = $derived(width > 0 && height > 0 ? { width, height } : undefined);
</script>

<!-- Measures the space for a board, which the page's CSS sets with --room-width and --room-height. -->
<div class="room">
  <div class="ruler" bind:clientWidth={width} bind:clientHeight={height}></div>
  {@render children(room)}
</div>

<style>
  .room {
    position: relative;
  }

  .ruler {
    position: fixed;
    top: 0;
    left: 0;
    width: var(--room-width);
    height: var(--room-height);
    visibility: hidden;
  }
</style>
