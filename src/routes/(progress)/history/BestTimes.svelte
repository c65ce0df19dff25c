<script lang="ts">
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { isClaimed } from '#lib/progress/claims.ts';
  import { bestGames, bestGamesWithoutFlags } from '#lib/progress/history.ts';
  import { competesInKind, kindOf } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { fullDay } from '#lib/text/dates.ts';
  import { historyText, kindName, playedAt } from '#lib/text/history.ts';
  import { hundredths } from '#lib/text/numbers.ts';
  import { terms } from '#lib/text/terms.ts';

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
    <h2>{t.bestTimes}</h2>
    <ul class="tiles" data-testid="bests">
      {#each bests as best (best.id)}
        {const flagless = $derived(withoutFlags.find((game) => kindOf(game) === kindOf(best)))}
        <li>
          <span class="muted name">{kindName(best, language)}</span>
          {@render time(best, flagless === best ? t.noFlags : playedAt(best, language, fullDay))}
          {#if flagless && flagless !== best}{@render time(flagless, t.noFlags)}{/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section ul.tiles {
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
  }

  li {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: space-between;
    gap: 0 0.5rem;
  }

  .name {
    grid-column: span 2;
  }

  a {
    display: grid;
    min-height: var(--control);
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover strong {
    text-decoration: underline;
  }

  a span {
    font-size: 0.8rem;
  }
</style>
