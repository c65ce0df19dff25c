<script lang="ts">
  import type { Snippet } from 'svelte';
  import { regainFocus } from '#lib/ui/kit/focus.ts';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- How a set went. It takes the focus, as a key that was meant for a cell would press a button. -->
<h2 tabindex="-1" aria-label={label} {@attach (title) => regainFocus(() => title.focus())}>
  <div aria-hidden="true">{@render children()}</div>
</h2>
