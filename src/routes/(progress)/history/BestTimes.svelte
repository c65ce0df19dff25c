<script lang="ts">
  import { Crown } from 'lucide';
  import { resolve } from '$app/paths';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { isClaimed } from '#lib/progress/claims.ts';
  import { bestGames, bestGamesWithoutFlags } from '#lib/progress/history.ts';
  import { byKind, competesInKind } from '#lib/progress/statistics.ts';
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
  const kinds = $derived(byKind(bests).sort(([a], [b]) => a.mines - b.mines));
  const flaglessBeside = ({ category, origin }: Summary): Summary | undefined =>
    withoutFlags.find((game) => game.category === category && game.origin === origin);

  /** What sets a time apart from the others of its kind, or else its day. */
  const noteOf = (game: Summary): string =>
    [
      game.origin === 'import' && terms[language].labels.import,
      game.opening && !game.noGuess && t.opening,
      withoutFlags.includes(game) && t.noFlags,
    ]
      .filter(Boolean)
      .join(' · ') || playedAt(game, language, fullDay);
</script>

{#snippet time(game: Summary)}
  <li>
    <a href={resolve(`/replay/?id=${game.id}`)}>
      <span>
        {shortKindName(game, language)}
        <span class="muted">{noteOf(game)}</span>
      </span>
      <strong>{terms[language].seconds(hundredths(game.time))}</strong>
    </a>
  </li>
{/snippet}

{#if bests.length > 0}
  <section class="card">
    <h2 class="eyebrow row"><Icon icon={Crown} size={16} />{t.bestTimes}</h2>
    <ul data-testid="bests">
      {#each kinds.flat() as best (best.id)}
        {const flagless = $derived(flaglessBeside(best))}
        {@render time(best)}
        {#if flagless && flagless !== best}{@render time(flagless)}{/if}
      {/each}
    </ul>
  </section>
{/if}

<style>
  section.card {
    padding-block: var(--space-l);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 0 calc(var(--space-xl) * 2);
    margin: var(--space-xs) 0 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-m);
    min-height: var(--control);
    color: inherit;
    line-height: 1.2;
  }

  strong {
    font-size: var(--text-l);
    font-weight: 900;
    white-space: nowrap;
  }

  a:hover strong {
    color: var(--accent);
  }

  .muted {
    display: block;
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
