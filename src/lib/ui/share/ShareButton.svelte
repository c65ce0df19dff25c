<script lang="ts">
  import type { GameRecord } from '#lib/record/record.ts';
  import { shareText } from '#lib/text/share.ts';
  import ShareDialog from './ShareDialog.svelte';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  const { record, isOwn = true }: { record: GameRecord; isOwn?: boolean } = $props();
  let isOpen = $state(false);
</script>

<button onclick={() => (isOpen = true)}>{shareText[preferences.language].share}</button>
{#if isOpen}
  <ShareDialog {record} {isOwn} onclose={() => (isOpen = false)} />
{/if}
