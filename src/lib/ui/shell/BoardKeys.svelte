<script lang="ts">
  import type { KeyScope } from '#lib/text/controls.ts';
  import { shortcutOf } from '../kit/shortcut.ts';
  import OnDemand from '../kit/OnDemand.svelte';

  const { scope }: { scope: KeyScope } = $props();
  let isOpen = $state(false);

  function onkeydown(event: KeyboardEvent): void {
    if (shortcutOf(event) !== '?' || !document.querySelector('[role=grid]')) return;
    event.preventDefault();
    isOpen = true;
  }
</script>

<!-- Every board says that ? lists its keys. This keeps the promise away from the game. -->
<svelte:window {onkeydown} />

{#if !import.meta.env.SSR && isOpen}
  <OnDemand
    isDialog
    load={() => import('./KeyList.svelte')}
    props={{ scope, onclose: () => (isOpen = false) }}
  />
{/if}
