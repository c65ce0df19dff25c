<script lang="ts">
  import { useSession } from '#lib/app/session.svelte.ts';
  import { raceOf } from '#lib/formats/race-link.ts';
  import GamePicker from '../GamePicker.svelte';
  import Race from './Race.svelte';
  import '#lib/ui/kit/content.css';
  import './race.css';

  const session = useSession();
  const { header } = $derived(session.game);
  const race = $derived(raceOf(header));
</script>

{#key header}
  {#if race}<Race {race} />{:else}<GamePicker />{/if}
{/key}
