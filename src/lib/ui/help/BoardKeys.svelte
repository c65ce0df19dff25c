<script lang="ts">
  import { shortcutOf } from '../kit/shortcut.ts';
  import KeyList from './KeyList.svelte';

  let isOpen = $state(false);

  function onkeydown(event: KeyboardEvent): void {
    if (shortcutOf(event) !== '?' || !document.querySelector('[role=grid]')) return;
    event.preventDefault();
    isOpen = true;
  }
</script>

<!-- Every board says that ? lists its keys. This keeps the promise away from the game. -->
<svelte:window {onkeydown} />

{#if isOpen}<KeyList scope="board" onclose={() => (isOpen = false)} />{/if}
