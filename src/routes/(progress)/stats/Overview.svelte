<script lang="ts">
  import { onMount } from 'svelte';
  import type { Insights } from './insights.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { training } from '#lib/app/training.svelte.ts';
  import { MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
  import { winsOf, type Reviews } from '#lib/progress/reviewed.ts';
  import { LEAST_GAMES, RECENT_GAMES } from '#lib/progress/samples.ts';
  import type { Statistics } from '#lib/progress/statistics.ts';
  import { practiceEffects } from '#lib/progress/effect.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { changeText } from './text/change.ts';
  import { practiceText } from './text/practice.ts';
  import Choice from '#lib/ui/kit/Choice.svelte';
  import OnDemand from '#lib/ui/kit/OnDemand.svelte';
  import Effects from './Effects.svelte';
  import Priorities from './Priorities.svelte';
  import ReviewStatus from './ReviewStatus.svelte';
  import Totals from './Totals.svelte';
  import WhatChanged from './WhatChanged.svelte';

  type Path = 'with' | 'without';

  interface Props {
    statistics: Statistics;
    insights: Insights;
    reviews: Reviews;
    isImported: boolean;
    /** The player's finished games of every kind. */
    everyGame: readonly Summary[];
    path: Path | undefined;
    onpath: (path: Path) => void;
  }

  const { statistics, insights, reviews, isImported, everyGame, path, onpath }: Props = $props();
  const { language } = $derived(preferences);
  const practice = $derived(practiceText[language]);

  const { reviewed, due, tooLarge } = $derived(reviews);
  const traced = $derived(reviewed.filter(({ insight }) => insight.hasPath));
  const untraced = $derived(reviewed.filter(({ insight }) => !insight.hasPath));
  const isMixed = $derived(traced.length > 0 && untraced.length > 0);
  /** How the player mostly plays now. */
  const usual: Path = $derived.by(() => {
    const recent = reviewed.slice(-RECENT_GAMES);
    const count = recent.filter(({ insight }) => insight.hasPath).length;
    return count * 2 >= recent.length ? 'with' : 'without';
  });
  const shownPath = $derived((isMixed && path) || usual);
  const games = $derived(shownPath === 'with' ? traced : untraced);
  const wins = $derived(winsOf(games));
  const isWaiting = $derived(insights.waiting > 0);
  // The oldest games are reviewed last, and until then "your first" would be other games.
  const lacksFirst = $derived(
    isWaiting &&
      due.length > 0 &&
      due[0].date <= (reviewed.at(RECENT_GAMES)?.game.date ?? Infinity),
  );
  const showsReviews = $derived(reviewed.length > 0 && !lacksFirst);
  const effects = $derived(practiceEffects(games, training.log ?? []));
  /** With few games the plain figures are all there is, so they come first. */
  const isNew = $derived(statistics.finished < LEAST_GAMES);

  onMount(() => void training.load());
</script>

{#if isNew}<Totals {statistics} {isImported} />{/if}
<section class="card" data-testid="priorities" aria-busy={isWaiting && !insights.hasFailed}>
  <h2>{practice.title}</h2>
  {#if tooLarge > 0}
    <p>{practice.tooLarge(MOST_REVIEWED_CELLS)}</p>
  {:else}
    <Priorities {games} {effects} {isWaiting} />
  {/if}
  {#if isMixed}
    <div class="row path">
      <Choice
        label={practice.path}
        bind:value={() => shownPath, onpath}
        options={[
          ['with', practice.withPath(traced.length)],
          ['without', practice.withoutPath(untraced.length)],
        ]}
      />
      <span class="muted">{practice.apart}</span>
    </div>
  {/if}
  {#if shownPath === 'without' && !isNew}<p class="muted">{practice.noPath}</p>{/if}
  <ReviewStatus {insights} />
</section>
{#if showsReviews && !isNew}
  <Effects {effects} />
  <section class="card" data-testid="change">
    <h2>{changeText[language].title}</h2>
    <WhatChanged {wins} />
    {#if isMixed}
      <p class="muted">
        {(shownPath === 'with' ? practice.withPath : practice.withoutPath)(games.length)}
      </p>
    {/if}
  </section>
{/if}
<!-- The advice above does not wait for the chart library. -->
{#if !import.meta.env.SSR}
  <OnDemand
    load={() => import('./Trends.svelte')}
    props={{ statistics, reviewed, games, showsReviews, isNew, isImported, everyGame }}
  />
{/if}

<style>
  .path {
    align-items: end;
    margin-top: 0.5rem;
  }
</style>
