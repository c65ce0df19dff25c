<script lang="ts">
  import { untrack } from 'svelte';
  import { useMatch } from '#lib/app/match.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { useSession } from '#lib/app/session.svelte.ts';
  import type { Race } from '#lib/formats/race-link.ts';
  import ShareButton from '#lib/ui/share/ShareButton.svelte';
  import { beginRematch } from './rematch.ts';
  import { raceText } from './text.ts';

  const props: { race: Race; onagain: () => void } = $props();
  const race = untrack(() => props.race);
  const { record } = useSession();
  const t = $derived(raceText[preferences.language]);
  const match = useMatch(race, record);
</script>

<!-- The main buttons after a game of a race. -->
{#if race.kind === 'rematch'}
  <ShareButton {record} look="primary" label={t.send} />
{:else if race.kind === 'own'}
  <button class="primary" onclick={props.onagain}>{t.again}</button>
  <ShareButton {record} look="icon" />
{:else}
  <ShareButton {record} isAnswer look="primary" label={t.sendBack} />
  <button disabled={!match.isReady} onclick={() => beginRematch(race, match.current)}>
    {t.rematch}
  </button>
{/if}
