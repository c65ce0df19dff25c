<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Adviser } from '#lib/app/advice.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { practiceEffects } from '#lib/progress/effect.ts';
  import { compare, recentWins } from '#lib/progress/gaps.ts';
  import type { Reviews } from '#lib/progress/reviewed.ts';
  import { RECENT_GAMES } from '#lib/progress/samples.ts';
  import type { Statistics } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import { chosen } from '../chosen.svelte.ts';
  import Effects from './Effects.svelte';
  import Gaps from './Gaps.svelte';
  import Headline from './Headline.svelte';
  import PractiseNext from './PractiseNext.svelte';
  import ReviewStatus from './ReviewStatus.svelte';
  import Spending from './Spending.svelte';
  import { practiceText } from './text/practice.ts';

  interface Props {
    tab: 'overview' | 'details';
    statistics: Statistics;
    adviser: Adviser;
    reviews: Reviews;
    /** The player's finished games of every kind. */
    everyGame: readonly Summary[];
    /** The page's own choice of which games count. */
    children: Snippet;
  }

  const { tab, statistics, adviser, reviews, everyGame, children }: Props = $props();
  const t = $derived(practiceText[preferences.language]);

  const { insights, advice, recent } = $derived(adviser);
  const { reviewed, due, tooLarge } = $derived(reviews);
  const traced = $derived(reviewed.filter(({ insight }) => insight.hasPath));
  const untraced = $derived(reviewed.filter(({ insight }) => !insight.hasPath));
  const isMixed = $derived(traced.length > 0 && untraced.length > 0);
  /** The way of playing that the advice is about. */
  const usual = $derived(
    (recentWins(recent).at(0) ?? reviewed.at(-1))?.insight.hasPath ? 'with' : 'without',
  );
  const path = $derived((isMixed && chosen.current.path) || usual);
  const games = $derived(path === 'with' ? traced : untraced);
  const isWaiting = $derived(insights.waiting > 0);
  // The oldest games are reviewed last, and until then "your first" would be other games.
  const lacksFirst = $derived(
    isWaiting &&
      due.length > 0 &&
      due[0].date <= (reviewed.at(RECENT_GAMES)?.game.date ?? Infinity),
  );
  const effects = $derived(practiceEffects(games, training.log ?? []));
  const comparison = $derived(advice && compare(recent));

  onMount(() => void training.load());
</script>

<div class="stack" data-testid="findings" aria-busy={isWaiting && !insights.hasFailed}>
  {#if tab === 'overview'}
    <Headline
      {statistics}
      {reviewed}
      asksForWins={advice !== undefined && advice.kind !== 'early'}
    />
    <div class={{ pair: games.length > 0, flipped: advice?.kind === 'losses' }}>
      {#if comparison}
        <Gaps {comparison} isAdvised={advice?.kind === 'speed'} />
      {:else if games.length > 0}
        <Spending {games} />
      {/if}
      <PractiseNext {advice} board={statistics.played[0]} isTooLarge={tooLarge > 0} />
    </div>
    <Effects effects={isWaiting ? [] : effects.slice(0, 1)} />
  {:else if !import.meta.env.SSR}
    <OnDemand
      load={() => import('./Details.svelte')}
      props={{
        statistics,
        everyGame,
        effects,
        reviewed: lacksFirst ? [] : reviewed,
        games: lacksFirst ? [] : games,
      }}
    />
  {/if}
  <div class="row choices">
    {@render children()}
    {#if isMixed}
      <select
        aria-label={t.path}
        bind:value={() => path, (value) => (chosen.current = { ...chosen.current, path: value })}
      >
        <option value="with">{t.withPath(traced.length)}</option>
        <option value="without">{t.withoutPath(untraced.length)}</option>
      </select>
    {/if}
    <ReviewStatus {insights} />
  </div>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-m);
  }

  .choices {
    column-gap: var(--space-xl);
  }

  @media (min-width: 700px) {
    .pair {
      grid-template-columns: minmax(0, 7fr) minmax(0, 4fr);
    }

    .pair.flipped {
      grid-template-columns: minmax(0, 4fr) minmax(0, 7fr);
    }
  }
</style>
