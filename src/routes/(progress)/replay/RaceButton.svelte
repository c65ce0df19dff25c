<script lang="ts">
  import { Ghost } from 'lucide';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { cellCount } from '#lib/core/grid.ts';
  import { makeRaceLink } from '#lib/formats/race-link.ts';
  import { linkedSetup, raceAgainst } from '#lib/formats/share.ts';
  import { MOST_RACE_CELLS } from '#lib/record/race.ts';
  import type { GameRecord } from '#lib/record/record.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { replayText } from './text/replay.ts';

  const { record }: { record: GameRecord } = $props();
  const session = useSession();
  const { race: name } = $derived(replayText[preferences.language]);

  async function begin(): Promise<void> {
    const race = raceAgainst(record);
    if (!race) return;
    const link = makeRaceLink({ ...race, kind: 'own' });
    // The address alone would not begin it again where the last game was this same race.
    session.begin(await linkedSetup(link));
    await goto(resolve(`/#${link.slice(1)}`));
  }
</script>

{#if cellCount(record) <= MOST_RACE_CELLS}
  <button onclick={begin}><Icon icon={Ghost} />{name}</button>
{/if}
