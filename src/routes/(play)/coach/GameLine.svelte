<script lang="ts">
  import { useSession } from '#lib/app/session.svelte.ts';
  import Challenge from './Challenge.svelte';
  import Practice from './Practice.svelte';

  const { isCoached }: { isCoached: boolean } = $props();
  const session = useSession();
  const { origin } = $derived(session.game.header);
</script>

{#if origin.kind === 'practice'}
  <Practice isBrief={isCoached} />
{:else if origin.kind === 'challenge' && !isCoached}
  <Challenge rival={origin.rival} isOver={false} time={null} />
{/if}
