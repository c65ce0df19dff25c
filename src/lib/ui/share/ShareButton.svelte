<script lang="ts">
  import type { GameRecord } from '#lib/record/record.ts';
  import { shareText } from '#lib/text/share.ts';
  import OnDemand from '../shell/OnDemand.svelte';
  import { preferences } from '../shell/preferences.svelte.ts';

  const { record }: { record: GameRecord } = $props();
  let isOpen = $state(false);
</script>

<button onclick={() => (isOpen = true)}>{shareText[preferences.language].share}</button>
{#if isOpen}
  <OnDemand
    load={() => import('./ShareDialog.svelte')}
    props={{ record, onclose: () => (isOpen = false) }}
  />
{/if}
