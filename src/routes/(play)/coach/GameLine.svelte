<script lang="ts">
  import { useSession } from '#lib/app/session.svelte.ts';
  import { raceOf } from '#lib/formats/race-link.ts';
  import Challenge from './Challenge.svelte';
  import Practice from './Practice.svelte';

  const { isCoached }: { isCoached: boolean } = $props();
  const session = useSession();
  const { header } = $derived(session.game);
  const { origin } = $derived(header);
</script>

{#if origin.kind === 'practice'}
  <Practice isBrief={isCoached} />
{:else if origin.kind === 'challenge' && !isCoached}
  <Challenge rival={origin.rival} name={raceOf(header)?.name} isOver={false} time={null} />
{/if}
