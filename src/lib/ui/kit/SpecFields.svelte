<script lang="ts" module>
  import type { Size } from '#lib/core/grid.ts';
  import { checkSize, parseSide } from '#lib/core/spec.ts';

  const FIELDS = ['width', 'height', 'mines'] as const;

  type Texts = Record<(typeof FIELDS)[number], string>;

  export const typedSize = ({ width, height }: Texts): Size =>
    checkSize({ width: parseSide('width', width), height: parseSide('height', height) });
</script>

<script lang="ts">
  import NumberField from './NumberField.svelte';

  let { texts = $bindable() }: { texts: Texts } = $props();
</script>

<div class="fields">
  {#each FIELDS as name (name)}<NumberField {name} bind:text={texts[name]} />{/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.75rem;
  }
</style>
