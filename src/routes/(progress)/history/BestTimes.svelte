<script lang="ts">
  import { Crown } from 'lucide';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { isClaimed } from '#lib/progress/claims.ts';
  import { bestGames, bestGamesWithoutFlags } from '#lib/progress/history.ts';
  import { competesInKind, kindOf } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { fullDay } from '#lib/text/dates.ts';
  import { historyText, playedAt } from '#lib/text/history.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';
  import Icon from '#lib/ui/kit/Icon.svelte';
  import { shortKindName } from '../text.ts';

  const { games }: { games: readonly Summary[] } = $props();
  const { language, settings } = $derived(preferences);
  const t = $derived(historyText[language]);
  const claimed = $derived(games.filter((game) => isClaimed(game, settings.claimedNames)));
  const bests = $derived([...bestGames(games), ...bestGames(claimed, competesInKind)]);
  const withoutFlags = $derived([
    ...bestGamesWithoutFlags(games),
    ...bestGamesWithoutFlags(claimed, competesInKind),
  ]);
</script>

{#snippet time(game: Summary, note: string)}
  <a href={resolve(`/replay/?id=${game.id}`)}>
    <strong>{terms[language].seconds(hundredths(game.time))}</strong>
    <span class="muted">{note}</span>
  </a>
{/snippet}

{#if bests.length > 0}
  <section class="card">
    <h2 class="eyebrow row"><Icon icon={Crown} size={16} />{t.bestTimes}</h2>
    <ul data-testid="bests">
      {#each bests as best (best.id)}
        {const flagless = $derived(withoutFlags.find((game) => kindOf(game) === kindOf(best)))}
        <li>
          <span class="name">{shortKindName(best, language)}</span>
          {@render time(best, flagless === best ? t.noFlags : playedAt(best, language, fullDay))}
          {#if flagless && flagless !== best}{@render time(flagless, t.noFlags)}{/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section.card {
    padding-block: var(--space-l);
  }

  ul {
    display: flex;
    gap: calc(var(--space-xl) * 1.5);
    margin: var(--space-xs) calc(var(--space-l) * -1) 0;
    padding: var(--space-xs) var(--space-l);
    overflow-x: auto;
    list-style: none;
    white-space: nowrap;
  }

  li {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: var(--space-l);
  }

  .name {
    grid-column: span 2;
    font-size: var(--text-s);
    font-weight: 700;
  }

  a {
    display: grid;
    min-height: var(--control);
    color: inherit;
    line-height: 1.25;
  }

  strong {
    font-size: var(--text-l);
    font-weight: 900;
  }

  a:hover strong {
    color: var(--accent);
  }

  a span {
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
