<script lang="ts">
  import { onMount } from 'svelte';
  import { tell } from '#lib/app/announcer.svelte.ts';
  import { useStoredGames } from '#lib/app/stored-games.svelte.ts';
  import { isSameRival, type Rival } from '#lib/record/origins.ts';
  import { endOf } from '#lib/record/summary.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { challengeLineOf, comparisonOf, rivalResultOf, shareText } from '#lib/text/share.ts';
  import MetricList from '#lib/ui/coach/MetricList.svelte';
  import { useSession } from '#lib/app/session.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';

  interface Props {
    rival: Rival;
    name?: string;
    isOver: boolean;
    /** The player's own time, if they won. */
    time: number | null;
  }

  const { rival, name, isOver, time }: Props = $props();
  const { language } = $derived(preferences);
  const stored = useStoredGames();

  /** The first win at this challenge, for a player who opens its link again. */
  const earlier = $derived(
    stored.list
      ?.filter((game) => game.result === 'won' && isSameRival(game.rival, rival))
      .sort((a, b) => endOf(a) - endOf(b))[0],
  );

  const session = useSession();

  onMount(() => {
    if (session.state !== 'idle') return;
    if (name) tell(() => shareText[language].from(name));
    tell(() => challengeLineOf(rival, language));
  });
</script>

{#if isOver}
  <div class="row" data-testid="rival">
    <span>{rivalResultOf(rival, language)}</span>
    <MetricList metrics={rival} />
    <strong>{comparisonOf(rival, time, language)}</strong>
  </div>
{:else}
  <p>
    {#if name}<b>{shareText[language].from(name)}</b>{/if}
    {challengeLineOf(rival, language)}
    {#if earlier}{shareText[language].before(hundredths(earlier.time))}
      {comparisonOf(rival, earlier.time, language)}{/if}
  </p>
{/if}
