<script lang="ts">
  import type { IconNode } from 'lucide';

  const { icon, size = 20 }: { icon: IconNode; size?: number } = $props();
  const shapes = $derived(
    icon.map(([tag, attributes]) => {
      const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      return `<${tag} ${pairs.join(' ')}/>`;
    }),
  );
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the icon set's own shapes, and no one's text -->
<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">{@html shapes.join('')}</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
