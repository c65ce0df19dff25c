<script lang="ts">
  import type { Insights } from '#lib/app/insights.svelte.ts';
  import { preferences } from '#lib/app/preferences.svelte.ts';
  import { MOST_REVIEWED_CELLS } from '#lib/coach/review-size.ts';
  import { winsOf, type Reviews } from '#lib/progress/reviewed.ts';
  import { RECENT_GAMES } from '#lib/progress/samples.ts';
  import type { Statistics } from '#lib/progress/statistics.ts';
  import type { Summary } from '#lib/record/summary.ts';
  import { changeText } from '#lib/text/progress/change.ts';
  import { practiceText } from '#lib/text/progress/practice.ts';
  import { trendsText } from '#lib/text/progress/trends.ts';
  import { statisticsText } from '#lib/text/statistics.ts';
  import Choice from '../kit/Choice.svelte';
  import Calendar from './Calendar.svelte';
  import CauseTrend from './CauseTrend.svelte';
  import Losses from './Losses.svelte';
  import Priorities from './Priorities.svelte';
  import RateTrend from './RateTrend.svelte';
  import ReadingTimes from './ReadingTimes.svelte';
  import ReviewStatus from './ReviewStatus.svelte';
  import SpreadChart from './SpreadChart.svelte';
  import Totals from './Totals.svelte';
  import TrendChart from './TrendChart.svelte';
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
  const t = $derived(statisticsText[language]);
  const practice = $derived(practiceText[language]);
  const trends = $derived(trendsText[language]);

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
</script>

<section class="card" data-testid="priorities" aria-busy={isWaiting && !insights.hasFailed}>
  <h2>{practice.title}</h2>
  {#if tooLarge > 0}
    <p>{practice.tooLarge(MOST_REVIEWED_CELLS)}</p>
  {:else}
    <Priorities {games} {isWaiting} />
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
  {#if shownPath === 'without'}<p class="muted">{practice.noPath}</p>{/if}
  <ReviewStatus {insights} />
</section>
{#if reviewed.length > 0 && !lacksFirst}
  <section class="card" data-testid="change">
    <h2>{changeText[language].title}</h2>
    <WhatChanged {wins} />
    {#if isMixed}
      <p class="muted">
        {(shownPath === 'with' ? practice.withPath : practice.withoutPath)(games.length)}
      </p>
    {/if}
  </section>
  <div class="cards">
    <section class="card" data-testid="causes">
      <h2>{trends.causes}</h2>
      <CauseTrend {wins} />
    </section>
    <ReadingTimes {games} />
  </div>
  <section class="card" data-testid="losses">
    <h2>{trends.losses}</h2>
    <Losses games={reviewed} />
  </section>
{/if}
<div class="cards">
  {#each ['speed', 'efficiency'] as const as rate (rate)}
    <section class="card"><RateTrend wins={statistics.wins} {rate} /></section>
  {/each}
</div>
<Totals {statistics} {isImported} />
<div class="cards">
  <section class="card" data-testid="times">
    <h2>{t.trend}</h2>
    {#if statistics.wins.length < 2}<p>{t.needsWins}</p>{:else}<TrendChart {statistics} />{/if}
  </section>
  {#if statistics.wins.length >= 2}
    <section class="card">
      <h2>{t.spread}</h2>
      <SpreadChart wins={statistics.wins} />
    </section>
  {/if}
  {#if everyGame.length > 0}
    <section class="card" data-testid="calendar"><Calendar games={everyGame} /></section>
  {/if}
</div>

<style>
  .path {
    align-items: end;
    margin-top: 0.5rem;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.75rem;
    margin: 0.75rem 0;
  }

  div.cards > :global(section.card) {
    min-width: 0;
    margin: 0;
  }
</style>
